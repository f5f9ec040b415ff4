// The scene layers that mark single tiles: icons, tints, labels and coordinates. Each is empty if
// the area lacks the layer that it shows.
#pragma once

#include <span>

#include "scene/layer_looks.hpp"

namespace tw {

SceneLayer icon_layer(const Area& area, const IconLayer& kind, Artist& artist);
SceneLayer tint_layer(const Area& area, const TintKind& kind, std::string_view layer_name);

// `colors` is indexed by the layer's codes. A clear one draws nothing.
SceneLayer tinted_tiles(const Grid& grid, const Layer& layer, std::span<const Color> colors);

SceneLayer label_layer(const Area& area);

// Writes on each tile its column and row, or its id if it has neither.
SceneLayer coordinate_layer(const Tiling& tiling);

}  // namespace tw
