// Bomber battle behind the game interface.
#pragma once

#include "sim/game.hpp"

namespace tw::bomber {

const Game& battle_game();

}  // namespace tw::bomber
