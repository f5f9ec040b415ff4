// The eight slots: taking, dropping, holding and using items.
#pragma once

#include "games/world/rules/play.hpp"

namespace tw::world {

constexpr Fixed kPickupRange = 10 * kCell;

// kNoSlot if all are full.
int free_slot(const Hero& hero);

// The first slot with the item or a copy of it; else kNoSlot.
int slot_of(const Play& play, const Hero& hero, int item);

// Into the first free slot, which it gives; or else onto the ground at the player's feet.
int receive(Play& play, Hero& hero, int item, int uses_left);

void lay_down(Play& play, int zone, const Place& at, int item, int uses_left);

// The nearest that a player at this place could take; else kNotFound.
int parcel_in_reach(const Site& site, const Place& at);
void pick_up(Play& play, Hero& hero, int parcel);

// Empties a full slot, and raises onDrop.
Gear part_with(Play& play, Hero& hero, int slot);

// Both refuse a slot that is empty. Selecting the held one empties the hand.
void select_slot(Play& play, Hero& hero, int slot);
void drop_slot(Play& play, Hero& hero, int slot);

// The player must hold something.
void use_held(Play& play, Hero& hero);

}  // namespace tw::world
