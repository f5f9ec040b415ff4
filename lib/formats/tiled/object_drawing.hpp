// The texts and shapes of a Tiled map, as the items of a scene.
#pragma once

#include "formats/tiled/model/map.hpp"
#include "scene/scene.hpp"

namespace tw::tiled {

// Draws a layer's texts, and its other shapes if they are wanted. `placement` takes the map's
// pixels to the scene.
SceneLayer object_drawings(const Map& map, const MapLayer& layer, const Transform& placement,
                           bool with_shapes, const Warn& warn);

}  // namespace tw::tiled
