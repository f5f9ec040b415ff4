// A world in play, stored as a world again, to go on with another day.
#pragma once

#include "games/world/rules/play.hpp"

namespace tw::world {

// With the cells, the items on the ground and the variables as they are now, and each player's
// inventory, HP and place. NPCs are at home and well.
World played_world(const Play& play);

}  // namespace tw::world
