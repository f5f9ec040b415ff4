// Scores a player's orders for the traps that they walk into or set.
#pragma once

#include "games/hypersonic/bots/root_moves.hpp"
#include "games/hypersonic/bots/trap_search.hpp"

namespace tw::hypersonic {

// Adds to the scores of `moves`. It deepens its search for as long as the nodes last, and returns
// how many it used. `traps` only lends its memory.
int rate_tactics(const State& state, int seat, RootMoves& moves, int nodes, TrapSearch& traps);

}  // namespace tw::hypersonic
