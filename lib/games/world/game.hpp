// Pixel worlds as a game: walk, fight, trade, and use items that rules have programmed.
#pragma once

#include "sim/game.hpp"

namespace tw::world {

const Game& world_game();

// The map of a match of this game, as its players have left it.
Project played_map(const Match& match, Project map);

}  // namespace tw::world
