// The two games on the bomb field.
#pragma once

#include "sim/game.hpp"

namespace tw::bomber {

const Game& battle_game();
const Game& campaign_game();

}  // namespace tw::bomber
