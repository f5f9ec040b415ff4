// Sets and paths of tiles on any grid: what a brush, a fill and a line cover.
#pragma once

#include <functional>
#include <vector>

#include "grid/grid.hpp"

namespace tw {

// `origin` and all within so many steps of it, nearest first.
std::vector<Tile> tiles_within(const Grid& grid, Tile origin, int steps);

// `origin` and all joined to it by tiles for which `belongs` holds.
std::vector<Tile> region_of(const Grid& grid, Tile origin,
                            const std::function<bool(Tile)>& belongs);

// The path includes both ends. It is empty if there is no way.
std::vector<Tile> shortest_path(const Grid& grid, Tile from, Tile to);

// A line as straight as the tiles allow, one tile wide, with both ends. It goes round holes in the
// board, and has a gap only where the board itself is in pieces.
std::vector<Tile> straight_line(const Grid& grid, Tile from, Tile to);

}  // namespace tw
