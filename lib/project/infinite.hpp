// Infinite boards. A project holds only their drawn tiles; pictures and edits need blank ones
// around those.
#pragma once

#include <span>

#include "project/area.hpp"

namespace tw {

// Those that have something on them. Some may be listed twice.
std::vector<Cell> drawn_cells(const Area& area);

// The same area on other cells of its lattice, given in any order. What is on cells that are left
// out is dropped.
Area with_cells(const Area& area, std::vector<Cell> cells);

// A block of cells that holds `corners` (or 0,0 if there are none) and all within `rings` of them.
std::vector<Cell> cells_around(const Layout& layout, std::span<const Cell> corners, int rings);

// Only the tiles that have something on them, or else one blank tile.
Area drawn_part(const Area& area);

// What a picture shows: an infinite board with a margin of blank tiles, unless its drawn tiles lie
// very far apart; any other board as it is.
Area visible_part(const Area& area);

}  // namespace tw
