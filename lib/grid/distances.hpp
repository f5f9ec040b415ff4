// Distances on a grid, counted in steps from tile to neighbouring tile.
#pragma once

#include <functional>
#include <vector>

#include "grid/grid.hpp"

namespace tw {

constexpr int kUnreached = -1;

// For every tile, the steps to the nearest tile for which `is_source` holds, or kUnreached.
std::vector<int> distances_from(const Grid& grid, const std::function<bool(Tile)>& is_source);

}  // namespace tw
