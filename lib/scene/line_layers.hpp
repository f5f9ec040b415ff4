// The scene layers that are made of lines: the grid, coasts, rivers, roads, walls and borders.
#pragma once

#include <optional>

#include "project/area.hpp"
#include "scene/artist.hpp"
#include "scene/legend.hpp"

namespace tw {

// Draws every side once, and a firmer line around the rim. The default colour shows on any terrain.
SceneLayer grid_layer(const Grid& grid, std::optional<Color> color, double width);

// Draws surf and shallows in the water along every coast.
SceneLayer shore_layer(const Area& area, Artist& artist);

// Returns a layer for each kind of line, from the bottom, and last the borders between countries.
std::vector<SceneLayer> line_layers(const Area& area, Artist& artist);

// Returns an entry for each kind of line on the board, with its number of steps.
std::vector<LegendEntry> line_entries(const Area& area, const Theme& theme);

}  // namespace tw
