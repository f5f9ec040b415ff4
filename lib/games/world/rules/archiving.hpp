// Saves, restores and hashes all the state of a match that can affect a later tick.
#pragma once

#include "games/world/rules/state.hpp"
#include "json/archive.hpp"

namespace tw::world {

void archive_world(Archive& archive, WorldState& state);

}  // namespace tw::world
