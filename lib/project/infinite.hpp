// Infinite boards. A project holds only the tiles that have something on them, but pictures and
// edits need blank ones around those.
#pragma once

#include <span>

#include "project/area.hpp"

namespace tw {

// Returns the cells that have something on them. Some may be listed twice.
std::vector<Cell> occupied_cells(const Area& area);

// Returns an infinite area on other cells of its lattice, given in any order. What is on cells that
// are left out is dropped.
Area with_cells(const Area& area, std::vector<Cell> cells);

// Returns a rectangle of cells that holds `corners`, or else 0,0, and all within `rings` of them.
std::vector<Cell> cells_around(const Layout& layout, std::span<const Cell> corners, int rings);

// Keeps only the tiles that have something on them, or else one blank tile.
Area occupied_part(const Area& area);

// Returns what a picture shows. An infinite board gets a margin of blank tiles, unless its own lie
// very far apart. Any other board stays as it is.
Area visible_part(const Area& area);

}  // namespace tw
