// The eight slots: taking, dropping, holding and using items.
#pragma once

#include "games/world/rules/state.hpp"

namespace tw::world {

constexpr Fixed kPickupRange = 10 * kCell;

// Returns the first empty slot, or kNoSlot.
int free_slot(const PlayerState& player);

// Returns the first slot that holds the item or a copy of it, or kNoSlot.
int slot_of(const WorldState& state, const PlayerState& player, int item);

// Puts an item into the first free slot and returns that, or else drops it and returns kNoSlot.
int receive_item(WorldState& state, PlayerState& player, int item, int uses_left);

void add_ground_item(WorldState& state, int area, const Position& at, int item, int uses_left);

// Returns the nearest ground item that a player at this position could take, or kNotFound.
int item_in_reach(const AreaState& area_state, const Position& at);
void pick_up(WorldState& state, PlayerState& player, int ground_item);

// Empties a slot, which must be full, and raises onDrop.
CarriedItem remove_from_slot(WorldState& state, PlayerState& player, int slot);

// Both refuse a slot that is empty. Selecting the held one empties the hand.
void select_slot(WorldState& state, PlayerState& player, int slot);
void drop_slot(WorldState& state, PlayerState& player, int slot);

// Uses the item in the player's hand, which must not be empty.
void use_held(WorldState& state, PlayerState& player);

}  // namespace tw::world
