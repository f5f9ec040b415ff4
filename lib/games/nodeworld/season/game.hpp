// The game "season": guilds fight over a galaxy for four weeks. A seat is a guild.
#pragma once

#include "sim/game.hpp"

namespace tw::nodeworld {

class Season;

const Game& season_game();

// The map that `mapgen galaxy` makes, with `radius` rings of nodes round the middle one.
Project galaxy_map(int radius, Seed seed);

// The state of a match, which must be one of this game.
const Season& season_of(const Match& match);

}  // namespace tw::nodeworld
