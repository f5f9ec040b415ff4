// A match of Hypersonic as others see it: a player, a picture, and those who watch its events.
#pragma once

#include <span>

#include "games/hypersonic/rules/state.hpp"
#include "sim/match.hpp"

namespace tw::hypersonic {

// Returns the rows and the entities of the text protocol. Nothing is hidden from any player.
Json observation_of(const State& state, std::span<const Spot> items);

// Returns the state that an observation shows. It tells no statistics, so they are 0, and whoever
// is missing has just died. Fails if the observation is malformed.
State read_observation(JsonView observation, int seats, int turn);

// Returns the orders that can have led from one state to the other, which is a turn later.
BySeat<Order> orders_between(const State& before, const State& after);

void show_state(const State& state, Frame& frame);

// Records the events and the heat of the turn that led from one state to the next.
void record_turn(const State& before, const Blast& blast, const State& after,
                 const Watchers& watchers);

}  // namespace tw::hypersonic
