// A page or a band shows little of a long outline, such as the rim of a board.
#pragma once

#include "scene/scene.hpp"

namespace tw {

// Returns a shape that looks the same within `window`, and takes short cuts outside it.
Shape culled(const Shape& shape, const Box& window);

}  // namespace tw
