// A layer of numbers as colours over the board, and the scale that explains them.
#pragma once

#include "project/area.hpp"
#include "scene/scene.hpp"

namespace tw {

// Both fail if the area has no such layer of numbers.
SceneLayer heat_layer(const Area& area, const std::string& name);
void add_heat_scale(Scene& scene, const Area& area, const std::string& name, Color ink);

}  // namespace tw
