// The real-time strategy game: harvest, build and fight under fog of war.
#pragma once

#include "sim/game.hpp"

namespace tw::rts {

const Game& rts_game();

}  // namespace tw::rts
