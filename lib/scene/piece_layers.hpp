// A playtest position: the pieces on the board, and the players' trays around it.
#pragma once

#include "project/project.hpp"
#include "scene/artist.hpp"
#include "scene/tile_room.hpp"

namespace tw {

SharedDrawing piece_drawing(Artist& artist, PieceKind kind, Color player);

SceneLayer piece_layer(const TileRoom& room, Artist& artist);

// Adds a tray at each player's seat, holding the pieces that are in none of the project's areas.
// The scene grows to make room.
void add_trays(Scene& scene, const Project& project, Artist& artist);

}  // namespace tw
