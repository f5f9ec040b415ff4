// An area with artwork as a scene: the artwork, and over it whatever was added since.
#pragma once

#include "scene/board_view.hpp"

namespace tw {

// `area` must come from area_as_drawn(). Without artwork or textures, this is board_scene().
Scene scene_with_artwork(const Area& area, const BoardStyle& style, Artist& artist);

}  // namespace tw
