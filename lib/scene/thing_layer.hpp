// An area's units, buildings and other things as a scene layer, with health, levels and labels.
#pragma once

#include "project/area.hpp"
#include "scene/artist.hpp"
#include "scene/pixel_layers.hpp"

namespace tw {

Color seat_color(int seat);

// The drawing has no marks, and fits a square of side 1 about the origin. It may be null.
SharedDrawing thing_drawing(const Thing& thing, Artist& artist);

// With a `viewer`, the things of others show only where that seat has no fog. Pixel art has a
// `lighting`.
SceneLayer thing_layer(const Area& area, std::optional<int> viewer, Artist& artist,
                       const std::optional<Lighting>& lighting);

// Shows the same things as thing_layer, each as a dot in its seat's colour.
SceneLayer thing_dots(const Area& area, std::optional<int> viewer);

}  // namespace tw
