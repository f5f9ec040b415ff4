// One face of a counter as a scene, in millimetres about its middle.
#pragma once

#include "scene/artist.hpp"

namespace tw {

// `size` is the side of a square, the diameter of a circle, or a hexagon's height across its flats.
Path token_outline(TokenShape shape, double size);

// The counter must have a size and a shape, or else it is a square of the usual size. Its colour
// goes on for `bleed` past the cut.
Scene counter_scene(const Counter& counter, bool flipped, double bleed, Artist& artist);

}  // namespace tw
