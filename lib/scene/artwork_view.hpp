// An area that came from Tiled as a scene: its artwork, and over that whatever was added since.
#pragma once

#include "scene/board_view.hpp"

namespace tw {

// For what pictured_part() gives. Without artwork, or without textures, this is board_scene().
Scene pictured_scene(const Area& area, const BoardStyle& style, Artist& artist);

}  // namespace tw
