// Works out which grid the tiles stored in a Protogames file belong to.
#pragma once

#include <vector>

#include "formats/protogames/config.hpp"
#include "grid/polygon_grid.hpp"

namespace tw::protogames {

// The app knows an infinite board, and its lattice, by the first tile's id alone.
std::optional<Layout> infinite_layout_for(std::string_view id);

// The result is empty if any id is not of the layout's kind.
std::vector<Run> runs_from_ids(const Layout& layout, std::span<const std::string_view> ids);

// Makes a blank area of the stored tiles, whose corners are in pixels. It is on a lattice if their
// ids and places are those that the settings generate. Otherwise it keeps their geometry, since
// old files reuse today's ids for other places.
Area area_for_stored_tiles(BoardConfig config, std::vector<Polygon> stored);

}  // namespace tw::protogames
