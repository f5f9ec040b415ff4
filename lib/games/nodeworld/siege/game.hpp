// The game "siege": every seat attacks its own copy of one base, with the same budget.
#pragma once

#include "games/nodeworld/base/base_generator.hpp"
#include "sim/game.hpp"

namespace tw::nodeworld {

const Game& siege_game();

// The maps that `mapgen base` makes: a generated player's base, and the neutral base of a level.
Project player_base_map(BaseLevels levels, Seed seed);
Project neutral_base_map(int level);

}  // namespace tw::nodeworld
