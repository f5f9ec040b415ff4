// Runs the rules of items. An event that an action raises is handled at once, depth first.
#pragma once

#include "games/world/rules/state.hpp"

namespace tw::world {

// Something that happened, which fires the rules that have it as their trigger.
struct TriggerEvent {
    ClauseKind trigger = ClauseKind::Unknown;
    std::string_view name;  // Of a custom event, or of the phase of the day.
    int hp_before = 0;
    int hp_after = 0;
};

// Runs the item's rules for the event. Returns whether one of them fired.
bool raise_event(WorldState& state, PlayerState& player, CarriedItem& carried,
                 const TriggerEvent& event);

// Does the same for every item that the player carries, in the order of the slots.
void raise_for_all_items(WorldState& state, PlayerState& player, const TriggerEvent& event);

// Advances the held item's timers by a tick, and resumes the rules whose wait is over.
void run_timers(WorldState& state, PlayerState& player);

// Raises onTouch and onNearItem for what has come close.
void check_proximity(WorldState& state, PlayerState& player);

// Adds `change` to the player's HP, keeping it from 0 to the maximum. A loss raises onHpBelow.
void change_hp(WorldState& state, PlayerState& player, int change);

// A use of an item takes effect at a point that lies its reach ahead of the player's corner.
Fixed effect_reach(const WorldState& state, const PlayerState& player, int item);
Position effect_point(const WorldState& state, const PlayerState& player, int item);

// Both log a warning event if no preset has the name.
void play_sound(WorldState& state, const PlayerState& player, std::string_view name);
void spawn_particles(WorldState& state, const PlayerState& player, const Position& at,
                     std::string_view name);

void paint_cells(WorldState& state, const PlayerState& player, const Position& at, int radius,
                 MaterialId material);

// Carries out an action. It ignores `wait` and `getVariable`, which steer the rule itself.
void perform_action(WorldState& state, PlayerState& player, CarriedItem& carried,
                    const Clause& action);

}  // namespace tw::world
