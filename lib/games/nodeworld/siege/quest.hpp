// Quests: the siege of a neutral base, for resources, experience and perhaps an item.
#pragma once

#include <optional>

#include "core/random.hpp"
#include "games/nodeworld/base/homestead.hpp"
#include "games/nodeworld/siege/battle.hpp"

namespace tw::nodeworld {

struct Reward {
    Resources resources;
    Amount experience = 0;
    std::optional<Loot> item;
};

Reward draw_reward(const Rules& rules, int tier, const Ranks& ranks, Random& drops);

// Refuses units that are not at home, or that cannot land where and when they are meant to.
Verdict check_attack(const Homestead& home, std::span<const Deployment> deployments, int base_side);

Verdict check_quest(const Homestead& home, int tier);

struct QuestReport {
    BattleReport battle;
    Reward reward;  // Nothing, unless the battle was won.
};

// Both checks must have passed.
QuestReport run_quest(Homestead& home, int tier, std::span<const Deployment> deployments,
                      Tick retreat, Battlefield& battlefield, Random& drops);

}  // namespace tw::nodeworld
