// Colours laid over whole tiles: tints, overlays and fog.
#pragma once

#include <span>

#include "project/area.hpp"
#include "scene/scene.hpp"

namespace tw {

// `colors` is by the layer's codes; a clear one draws nothing.
SceneLayer tinted_tiles(const Grid& grid, const Layer& layer, std::span<const Color> colors);

// For a layer whose values are colours. Empty if the area lacks it.
SceneLayer tint_layer(const Area& area, std::string_view layer_name);

// The colour that covers a tile with this value in a fog layer.
Color fog_color(std::string_view value);

// Fails if the area does not say what the seat sees.
SceneLayer fog_cover(const Area& area, int seat);

}  // namespace tw
