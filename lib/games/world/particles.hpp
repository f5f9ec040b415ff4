// Works out where the particles of a burst are at a given tick.
#pragma once

#include "games/world/rules/state.hpp"

namespace tw::world {

// No burst has more particles than this.
constexpr int kMaxParticles = 32;

// Returns the living particles, with ids from 0. Their lengths are divided by `units_per_cell`.
std::vector<Thing> particles_of(const ParticleBurst& burst, std::int64_t tick, int units_per_cell);

}  // namespace tw::world
