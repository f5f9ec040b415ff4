// How a world looks, as a project that needs no rules to be drawn. Such a project is no longer a
// world itself.
#pragma once

#include "games/world/rules/state.hpp"
#include "sim/match.hpp"

namespace tw::world {

// Returns the world as it looks before play, with the player at the start.
Project still_picture(Project map, const World& world, int time);

// Updates a frame to show the match. The camera follows the first player who is still present.
void show_match(const WorldState& state, Frame& frame);

// Where the frame shows a cell of the floor that the player is on.
BoardPlace cell_place(const WorldState& state, const PlayerState& player, const Frame& frame,
                      Point cell);

}  // namespace tw::world
