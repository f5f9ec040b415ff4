// Runs the rules of items. An event that an action raises is handled at once, depth first.
#pragma once

#include "games/world/rules/play.hpp"

namespace tw::world {

// Something that happened, for the rules whose trigger it is.
struct Signal {
    Verb trigger = Verb::Unknown;
    std::string_view name;  // Of a custom event, or of the phase of the day.
    int hp_before = 0;
    int hp_after = 0;
};

// Gives whether a rule fired.
bool raise(Play& play, Hero& hero, Gear& gear, const Signal& signal);

// For all that the player carries, in the order of the slots.
void raise_for_all(Play& play, Hero& hero, const Signal& signal);

// One tick of the held item's timers, and of the rules that wait.
void run_timers(Play& play, Hero& hero);

// Raises onTouch and onNearItem for what has come close.
void notice_surroundings(Play& play, Hero& hero);

// Within 0 and the most that a player has. A loss raises onHpBelow.
void change_hp(Play& play, Hero& hero, int change);

// Where a use of this item takes effect.
Fixed effect_reach(const Play& play, const Hero& hero, int item);
Place effect_point(const Play& play, const Hero& hero, int item);

// A name that is no preset's gives a warning among the events.
void play_sound(Play& play, const Hero& hero, std::string_view name);
void spawn_particles(Play& play, const Hero& hero, const Place& at, std::string_view name);

void paint_cells(Play& play, const Hero& hero, const Place& at, int radius, MaterialId material);

// Any action but `wait` and `getVariable`, which steer the rule itself.
void perform_action(Play& play, Hero& hero, Gear& gear, const Clause& action);

}  // namespace tw::world
