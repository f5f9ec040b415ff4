// Advances a match by one tick, and decides when it ends and how the seats rank.
#pragma once

#include "games/rts/rules/world.hpp"

namespace tw::rts {

void run_tick(World& world);

// Takes the seat and all that it owns off the map, which may end the match.
void withdraw_seat(World& world, int seat);

// Returns 1 plus the number of seats that did better: those that stayed in longer, or else reached
// more goals, or else scored more.
int rank_of(const World& world, int seat);

}  // namespace tw::rts
