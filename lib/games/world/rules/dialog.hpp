// Talking to NPCs, and trading with merchants.
#pragma once

#include "games/world/rules/state.hpp"

namespace tw::world {

constexpr Fixed kTalkRange = 15 * kCell;

void open_dialog(WorldState& state, PlayerState& player, int npc);
void close_dialog(WorldState& state, PlayerState& player);

// Both need the player to be in a dialog.
const NpcSpec& dialog_npc(const WorldState& state, const PlayerState& player);
const DialogLine& current_line(const WorldState& state, const PlayerState& player);

// Each refuses what cannot be done. A line without options has one choice: to go on.
void choose_option(WorldState& state, PlayerState& player, int option);
void buy_ware(WorldState& state, PlayerState& player, int ware);
void sell_slot(WorldState& state, PlayerState& player, int slot);

}  // namespace tw::world
