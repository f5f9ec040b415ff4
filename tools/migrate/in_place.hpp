// `migrate --in-place`: rewrites files where they are, and keeps the old ones beside them.
#pragma once

#include "migrate/exporting.hpp"

namespace tw::cli {

// Without a `format`, each file keeps its own, at the latest version. A file is replaced whole or
// not at all; a bad one is reported, and the tool ends with status 1 after doing the rest.
void migrate_in_place(const StreamFlags& streams, const Format* format,
                      const Repair& repair = nullptr);

}  // namespace tw::cli
