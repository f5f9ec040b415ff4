// How a match begins: the map's buildings find their owners, and the first units appear.
#pragma once

#include "games/rts/rules/world.hpp"

namespace tw::rts {

// A unit that a map or scenario adds to the usual workers.
struct Placement {
    int faction = 0;
    UnitKind kind = UnitKind::Worker;
    Square square;
};

// The world is new, from this land and these lots. A base or armory belongs to the nearest start;
// what belongs to a start that nobody plays is left out.
void open_match(World& world, const Land& land, const Lots& lots, std::span<const Placement> units);

}  // namespace tw::rts
