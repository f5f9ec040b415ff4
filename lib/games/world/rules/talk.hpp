// Dialogs and trade.
#pragma once

#include "games/world/rules/play.hpp"

namespace tw::world {

constexpr Fixed kTalkRange = 15 * kCell;

void begin_talk(Play& play, Hero& hero, int npc);
void end_talk(Play& play, Hero& hero);

// Both need an open dialog.
const NpcPlan& partner_of(const Play& play, const Hero& hero);
const DialogLine& current_line(const Play& play, const Hero& hero);

// Each refuses what cannot be done. A line without options has one choice: to go on.
void choose_option(Play& play, Hero& hero, int option);
void buy_ware(Play& play, Hero& hero, int ware);
void sell_slot(Play& play, Hero& hero, int slot);

}  // namespace tw::world
