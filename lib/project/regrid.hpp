// Moves what is on an area to a grid that has more or fewer of its tiles.
#pragma once

#include <span>

#include "project/area.hpp"

namespace tw {

// Fills `blank`, whose tiles are matched by cell or id. What is on the others is dropped, and so is
// any artwork. A line stays if either of its tiles does.
Area carried_over(const Area& area, Area blank);

// The same for a `blank` with other cells or ids. `places` has its tile for each of the area's.
Area carried_over(const Area& area, Area blank, std::span<const Tile> places);

// Fails if no tile would be left, or the area is infinite or has artwork.
Area without_tiles(const Area& area, std::span<const Tile> tiles);

// One tile by itself, with what is on it. It keeps its place and its number.
Area only_tile(const Area& area, Tile tile);

}  // namespace tw
