// Sets up a match: it gives the map's buildings to their owners, and places the first units.
#pragma once

#include "games/rts/rules/world.hpp"

namespace tw::rts {

// A unit that a map or scenario adds to the usual workers.
struct UnitPlacement {
    int faction = 0;
    UnitKind kind = UnitKind::Worker;
    Coord square;
};

// The world must be new, from the same land and draws. A base or armory goes to the nearest start,
// or is left out if nobody plays that. Fails if a seat has no base, or a unit has no room.
void populate_world(World& world, const Land& land, const OpeningDraws& draws,
                    std::span<const UnitPlacement> units);

}  // namespace tw::rts
