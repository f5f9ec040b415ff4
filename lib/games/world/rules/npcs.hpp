// The behaviour of NPCs, and the fights between them and the players.
#pragma once

#include "games/world/rules/state.hpp"

namespace tw::world {

// Runs one tick of an area's NPCs. They ignore players who are talking or in a portal.
void run_npcs(WorldState& state, int area);

// Returns the nearest living NPC that is less than `range` away, or kNotFound.
int nearest_npc(const AreaState& area_state, const Position& at, Fixed range);

// Returns the NPC that a swing would hit, or kNotFound.
int npc_hit_by(const WorldState& state, const PlayerState& player, const Swing& swing);

void resolve_swing(WorldState& state, PlayerState& player);

}  // namespace tw::world
