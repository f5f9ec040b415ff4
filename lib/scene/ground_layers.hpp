// The lowest layers of a board: its tiles, the grid between them, and the bleed around them.
#pragma once

#include "project/area.hpp"
#include "scene/artist.hpp"

namespace tw {

Tiling terrain_tiling(const Area& area, Artist& artist, bool textured);

// A grid colour that shows on most of these tiles.
Color usual_grid_color(const Tiling& tiling);

// Every side once, and a firmer line around the rim.
SceneLayer grid_layer(const Grid& grid, Color color, double width);

// The colours of the rim, carried outwards so that a cut slightly off the line shows no paper.
SceneLayer bleed_layer(const Tiling& tiling, double reach);

}  // namespace tw
