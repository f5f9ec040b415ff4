// How `expert` leads its squads in one turn: whether each fights, retreats, hunts or marches.
#pragma once

#include "games/rts/bots/controller.hpp"
#include "games/rts/bots/expert/enemy_memory.hpp"
#include "games/rts/bots/expert/expert_profile.hpp"
#include "games/rts/bots/expert/squad.hpp"

namespace tw::rts {

// Where a squad is to go when it has nobody to fight, and the order that takes it there.
struct Mission {
    OrderType type = OrderType::Defend;
    Coord at;
};

struct Tactics {
    // Adds the squad's orders. Returns false if it has met a stronger enemy, and gives way.
    bool lead(const Squad& squad, Mission mission) const;

    const ExpertProfile& profile;
    const SeatView& view;
    const TurnSummary& summary;
    const EnemyMemory& memory;
    Coord rally_point;  // Where squads gather, and make their last stand.
    Orders& orders;
};

}  // namespace tw::rts
