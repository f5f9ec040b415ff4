// An area's marks as scene layers: objects that are turned or scaled, and styled text.
#pragma once

#include <vector>

#include "scene/tile_room.hpp"

namespace tw {

SceneLayer placed_object_layer(const TileRoom& room, Artist& artist);
SceneLayer text_layer(const TileRoom& room, const Warn& warn);

// Returns the boxes of the marks in a scene of a board, which may reach beyond its tiles.
std::vector<Box> mark_boxes(const Scene& board, const MeasureText& measure);

}  // namespace tw
