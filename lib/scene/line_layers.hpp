// What runs across a board: rivers, roads, walls and the borders between countries.
#pragma once

#include "project/area.hpp"
#include "scene/scene.hpp"

namespace tw {

SceneLayer line_layer(const Area& area, LineKind kind);
SceneLayer border_layer(const Area& area);

}  // namespace tw
