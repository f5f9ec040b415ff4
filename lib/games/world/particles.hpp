// The particles of a burst, at any moment of their short lives.
#pragma once

#include "games/world/rules/play.hpp"

namespace tw::world {

// No burst has more.
constexpr int kMostParticles = 32;

// Those that are alive, with ids from 0. Lengths shrink with the area's `units_per_cell`.
std::vector<Thing> particles_of(const Burst& burst, std::int64_t tick, int units_per_cell);

}  // namespace tw::world
