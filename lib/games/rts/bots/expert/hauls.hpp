// Keeps the hauls of `expert` short. Left to itself, a worker takes the source nearest to where it
// stands, however close others are to another side of the base, or to a new base.
#pragma once

#include "games/rts/bots/controller.hpp"
#include "games/rts/bots/turn_summary.hpp"

namespace tw::rts {

// Now and then sends spare workers with long hauls to the free sources that are nearest to a base.
void shorten_hauls(const SeatView& view, TurnSummary& summary, Orders& orders);

}  // namespace tw::rts
