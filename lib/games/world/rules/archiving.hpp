// The archived fields of a world in play: all that decides a later tick.
#pragma once

#include "games/world/rules/play.hpp"
#include "json/archive.hpp"

namespace tw::world {

void archive_play(Archive& archive, Play& play);

}  // namespace tw::world
