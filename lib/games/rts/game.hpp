// The RTS, as the table of games takes it.
#pragma once

#include "sim/game.hpp"

namespace tw::rts {

const Game& rts_game();

}  // namespace tw::rts
