// The scene layers that are made of lines: the grid, coasts, rivers, roads, walls and borders.
#pragma once

#include <optional>

#include "project/area.hpp"
#include "scene/artist.hpp"
#include "scene/river_mouths.hpp"

namespace tw {

// Draws every side once, and a firmer line around the rim. The default colour shows on any terrain.
SceneLayer grid_layer(const Grid& grid, std::optional<Color> color, double width);

// Draws surf and shallows in the water along every coast.
SceneLayer shore_layer(const Area& area, Artist& artist);

SceneLayer line_layer(const Area& area, LineKind kind, const RiverMouths& mouths);

// Draws the borders between countries.
SceneLayer border_layer(const Area& area);

}  // namespace tw
