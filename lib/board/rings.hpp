// The middle of a board, and the rings of tiles around it.
#pragma once

#include <vector>

#include "project/area.hpp"

namespace tw {

// The mean of the tiles' centres; on an infinite board, the centre of tile 0,0, or
// for triangles its top left corner.
Point middle_of(const Area& area);

// For each tile its ring, with ring 0 in the middle. On a hexagon or circle board, ring n is what
// layer n + 1 adds. A tile that no chain of tiles joins to the middle is in ring kUnreached.
std::vector<int> rings_of(const Area& area);

}  // namespace tw
