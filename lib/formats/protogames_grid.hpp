// Works out which grid the tiles stored in a Protogames file belong to.
#pragma once

#include <vector>

#include "formats/protogames_config.hpp"
#include "grid/polygon_grid.hpp"

namespace tw {

// A blank area with all of the stored tiles, whose corners are in pixels. It is on a lattice if
// their ids and places are those that the settings generate, and otherwise keeps their geometry:
// old files reuse today's ids for other places.
Area area_for_stored_tiles(BoardConfig config, std::vector<Polygon> stored);

}  // namespace tw
