// Damage and death. Attacks never miss, and all hits of one tick are applied together at its end.
#pragma once

#include "games/rts/rules/world.hpp"

namespace tw::rts {

// Applies and clears World::pending_hits. Returns false if there were none.
bool apply_hits(World& world);

// Ends the unit's job and drops its load. It stays in the world until World::remove_the_dead.
void kill_unit(World& world, Unit& unit);

}  // namespace tw::rts
