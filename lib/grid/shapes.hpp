// Which cells of its lattice each board shape keeps.
#pragma once

#include <vector>

#include "grid/layout.hpp"

namespace tw {

// Saved Protogames files and links depend on these exact sets, so they must never change.
std::vector<Run> runs_of(const Layout& layout);

}  // namespace tw
