// The lines between the tiles of a board.
#pragma once

#include <optional>

#include "scene/scene.hpp"

namespace tw {

// Every side once, and a firmer line around the rim. The default colour shows on any terrain.
SceneLayer grid_layer(const Grid& grid, std::optional<Color> color, double width);

}  // namespace tw
