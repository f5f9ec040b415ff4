// The game "season": guilds fight over a galaxy for four weeks. A seat is a guild.
#pragma once

#include "sim/game.hpp"

namespace tw::nodeworld {

const Game& season_game();

// The map that `mapgen galaxy` makes, with `radius` rings of nodes round the middle one.
Project galaxy_map(int radius, Seed seed);

}  // namespace tw::nodeworld
