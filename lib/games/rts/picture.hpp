// A match in progress as a project, which is all that drawing knows of it; and the units that a
// map holds, which are things of the same kinds.
#pragma once

#include "games/rts/rules/opening.hpp"
#include "sim/match.hpp"

namespace tw::rts {

void show_world(const World& world, Frame& frame);

Thing placement_thing(const Placement& unit);

// Other things are left to be ornaments.
std::vector<Placement> read_placements(const Area& area, const Land& land);

}  // namespace tw::rts
