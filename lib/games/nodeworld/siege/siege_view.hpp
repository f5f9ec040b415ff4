// A siege as others see it: in pictures, in an outside program's observations, and in events.
#pragma once

#include "games/nodeworld/siege/scenario.hpp"
#include "sim/frame.hpp"
#include "sim/watchers.hpp"

namespace tw::nodeworld {

// Draws the siege into `area`, which must have begun as a BaseView's bare area with its margin.
void show_siege(Frame& frame, const Scenario& scenario, const Siege& siege, int seat);

// The briefing holds the base and the budget, and an observation all that changes.
Json siege_briefing(const Scenario& scenario);

Json siege_observation(const Scenario& scenario, const Siege& siege);

// Plays one tick, and tells the watchers what happened in it.
void play_watched_tick(Siege& siege, const Scenario& scenario, int seat, const Watchers& watchers);

}  // namespace tw::nodeworld
