// A match of Hypersonic as others see it: a player, a picture, and those who watch its events.
#pragma once

#include <span>

#include "games/hypersonic/rules/state.hpp"
#include "sim/match.hpp"

namespace tw::hypersonic {

// Returns the rows and the entities of the text protocol. Nothing is hidden from any player.
Json observation_of(const State& state, std::span<const Spot> items);

void show_state(const State& state, Frame& frame);

// Records the events and the heat of the turn that led from one state to the next.
void record_turn(const State& before, const Blast& blast, const State& after,
                 const Watchers& watchers);

}  // namespace tw::hypersonic
