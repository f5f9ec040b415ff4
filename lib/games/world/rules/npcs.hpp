// NPCs: their moods, their walking and their blows, and what befalls them.
#pragma once

#include "games/world/rules/play.hpp"

namespace tw::world {

// One tick of a zone's NPCs. They heed only players who are neither talking nor in a portal.
void run_npcs(Play& play, int zone);

// The nearest living one that is less than `range` away; else kNotFound.
int nearest_npc(const Site& site, const Place& at, Fixed range);

// Whom a swing would hit; else kNotFound.
int victim_of(const Play& play, const Hero& hero, const Swing& swing);

void land_swing(Play& play, Hero& hero);

}  // namespace tw::world
