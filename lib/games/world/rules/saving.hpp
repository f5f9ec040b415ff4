// Turns the state of a match back into a world, from which play can continue later.
#pragma once

#include "games/world/rules/state.hpp"

namespace tw::world {

// The result has the current cells, ground items and variables, and each player's inventory, HP and
// position. NPCs are back at home with full HP.
World played_world(const WorldState& state);

}  // namespace tw::world
