// Things, with their health, levels and labels.
#pragma once

#include "project/area.hpp"
#include "scene/artist.hpp"
#include "scene/pixel_layers.hpp"

namespace tw {

Color seat_color(int seat);

// All but the health bar, about the origin. It fits a square of side 1.
SharedDrawing thing_drawing(const Thing& thing, Artist& artist);

// With a `viewer`, the things of others show only where that seat has no fog. Pixel art has a
// `lighting`.
SceneLayer thing_layer(const Area& area, std::optional<int> viewer, Artist& artist,
                       const std::optional<Lighting>& lighting = std::nullopt);

// As thing_layer, but each thing is a dot in its seat's colour.
SceneLayer thing_dots(const Area& area, std::optional<int> viewer);

}  // namespace tw
