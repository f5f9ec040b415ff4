// Takes a bundled map out of its project again.
#pragma once

#include "formats/format.hpp"

namespace tw::tiled {

enum class Spelling : std::uint8_t { Xml, Json };

// Returns the map with its references leading from the job's folder. It stands alone instead if the
// job asks for that, if the job has no folder, or if a file is no longer where it was.
Json unbundle(JsonView bundled, Spelling spelling, const ExportJob& job);

}  // namespace tw::tiled
