// A world in play, stored: exactly, for a snapshot; or as a world again, to go on with another day.
#pragma once

#include "core/archive.hpp"
#include "games/world/rules/play.hpp"

namespace tw::world {

void archive_play(Archive& archive, Play& play);

// With the cells, the items on the ground and the variables as they are now, and each player's
// inventory, HP and place. NPCs are at home and well.
World played_world(const Play& play);

}  // namespace tw::world
