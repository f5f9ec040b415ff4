// How a world looks, as a project that needs no rules to be drawn. Such a project is no longer a
// world itself.
#pragma once

#include "games/world/rules/play.hpp"
#include "sim/match.hpp"

namespace tw::world {

// Before anyone has played, with the player at the start.
Project still_picture(Project map, const World& world, int time);

// With a camera that follows the first player who is still there.
void show_play(const Play& play, Frame& frame);

}  // namespace tw::world
