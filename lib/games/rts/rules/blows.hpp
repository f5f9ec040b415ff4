// What blows do. They always hit, and all those of one tick land together at its end.
#pragma once

#include "games/rts/rules/world.hpp"

namespace tw::rts {

// False if there were none.
bool land_blows(World& world);

// The unit loses its job, drops its load, and waits for World::remove_the_dead.
void put_down(World& world, Unit& unit);

}  // namespace tw::rts
