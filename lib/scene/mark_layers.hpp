// What is put on single tiles: start markers, items, objects, labels and coordinates.
#pragma once

#include "project/area.hpp"
#include "scene/artist.hpp"

namespace tw {

SceneLayer start_layer(const Area& area, Artist& artist);
SceneLayer item_layer(const Area& area, Artist& artist);
SceneLayer object_layer(const Area& area, Artist& artist);
SceneLayer effect_layer(const Area& area, Artist& artist);
SceneLayer label_layer(const Area& area);

// Each tile's column and row, or its id if it has neither.
SceneLayer coordinate_layer(const Tiling& tiling);

}  // namespace tw
