// The lowest layers of a board: its tiles, the grid between them, and the bleed around them.
#pragma once

#include "project/area.hpp"
#include "scene/artist.hpp"

namespace tw {

Tiling terrain_tiling(const Area& area, Artist& artist, bool textured);

// Every side once, and a firmer line around the rim. The default colour shows on any terrain.
SceneLayer grid_layer(const Grid& grid, std::optional<Color> color, double width);

// The colours of the rim, carried outwards so that a cut slightly off the line shows no paper.
SceneLayer bleed_layer(const Tiling& tiling, double reach);

}  // namespace tw
