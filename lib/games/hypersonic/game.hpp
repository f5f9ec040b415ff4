// Hypersonic: CodinGame's bomb battle in turns, with the rules of its top league.
#pragma once

#include "sim/game.hpp"

namespace tw::hypersonic {

const Game& hypersonic_game();

}  // namespace tw::hypersonic
