// Shows a match in progress as a project, which is all that drawing knows of it. The units that a
// map starts with are stored as things of the same kinds.
#pragma once

#include "games/rts/rules/opening.hpp"
#include "sim/match.hpp"

namespace tw::rts {

// Updates the frame's layers, things, progress and caption to the world's present state.
void show_world(const World& world, Frame& frame);

Thing placement_thing(const UnitPlacement& unit);

// Reads the things that are units. Fails if one is off the map or has a bad seat.
std::vector<UnitPlacement> read_placements(const Area& area, const Land& land);

}  // namespace tw::rts
