// The archived fields of a world in play: all that decides a later tick.
#pragma once

#include "core/archive.hpp"
#include "games/world/rules/play.hpp"

namespace tw::world {

void archive_play(Archive& archive, Play& play);

}  // namespace tw::world
