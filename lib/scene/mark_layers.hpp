// The scene layers that mark single tiles: icons, tints, labels and coordinates. Each is empty if
// the area lacks the layer that it shows.
#pragma once

#include <span>

#include "scene/layer_looks.hpp"
#include "scene/tile_room.hpp"

namespace tw {

SceneLayer icon_layer(const TileRoom& room, const IconLayer& kind, Artist& artist);
SceneLayer tint_layer(const Area& area, const TintKind& kind, std::string_view layer_name);

// `colors` is indexed by the layer's codes. A clear one draws nothing.
SceneLayer tinted_tiles(const Grid& grid, const Layer& layer, std::span<const Color> colors);

SceneLayer label_layer(const TileRoom& room, const Warn& warn);

// Writes at the top of each tile its coordinates or its number, and its place on the path.
SceneLayer number_layer(const TileRoom& room, Artist& artist);

}  // namespace tw
