// Surf and shallows, in the water along every coast.
#pragma once

#include "project/area.hpp"
#include "scene/artist.hpp"

namespace tw {

SceneLayer shore_layer(const Area& area, Artist& artist);

}  // namespace tw
