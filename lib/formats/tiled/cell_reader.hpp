// Reads the cells of a Tiled map as the terrain and the other values of a project.
#pragma once

#include "formats/tiled/model/map.hpp"
#include "project/project.hpp"

namespace tw::tiled {

// Chooses the built-in palette that has the most of the names in the map's tilesets.
void choose_palette(const Map& map, Theme& theme);

// Gives each tile what its cells say, the topmost prevailing. Where none names a terrain, the
// colour of the topmost picture stands in for it. Every name in the tilesets becomes a terrain to
// paint with.
void read_cells(const Map& map, Theme& theme, Area& area);

}  // namespace tw::tiled
