// Advances a match by one tick, in which the players act in a random order.
#pragma once

#include "games/world/rules/state.hpp"

namespace tw::world {

// The match must not be over.
void run_tick(WorldState& state);

// Replaces the player's input. Leaving takes effect at once, and all else in the next tick.
void set_input(WorldState& state, PlayerState& player, const PlayerInput& input);

enum class TargetKind : std::uint8_t { Nothing, Portal, GroundItem, Npc };

// The portal, ground item or NPC that the interact button would act on, by its index in the area.
struct InteractTarget {
    TargetKind kind = TargetKind::Nothing;
    int index = 0;

    bool operator==(const InteractTarget&) const = default;
};

InteractTarget target_from(const WorldState& state, const PlayerState& player, const Position& at);

// Puts the player into an area. Its NPCs are reset unless a player is already there.
void move_to(WorldState& state, PlayerState& player, int area, const Position& at);

bool has_key_to(const WorldState& state, const PlayerState& player, int area, int portal);

}  // namespace tw::world
