// Pixel worlds as a game: walk, fight, trade, and use items that rules have programmed.
#pragma once

#include "sim/game.hpp"

namespace tw::world {

const Game& world_game();

// Returns `map` as the players have left it. `match` must be a match of this game on that map.
Project played_map(const Match& match, Project map);

}  // namespace tw::world
