// One frame of play. Players take their turns within it in an order that is drawn by lot.
#pragma once

#include "games/world/rules/play.hpp"

namespace tw::world {

void run_tick(Play& play);

// Replaces what the player is doing. Leaving takes effect at once.
void intend(Play& play, Hero& hero, const Intent& intent);

// What interacting would reach.
struct Target {
    enum class Sort : std::uint8_t { Nothing, Portal, Parcel, Npc };

    Sort sort = Sort::Nothing;
    int index = 0;

    bool operator==(const Target&) const = default;
};

Target target_from(const Play& play, const Hero& hero, const Place& at);

// Puts the player into an area, whose NPCs come back unless somebody is there.
void move_to(Play& play, Hero& hero, int zone, const Place& at);

bool has_key_to(const Play& play, const Hero& hero, int zone, int portal);

}  // namespace tw::world
