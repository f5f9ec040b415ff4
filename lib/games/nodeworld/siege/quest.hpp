// Quests: the siege of a neutral base, for resources, experience and perhaps an item.
#pragma once

#include <optional>

#include "core/random.hpp"
#include "games/nodeworld/base/home.hpp"
#include "games/nodeworld/siege/battle.hpp"

namespace tw::nodeworld {

struct Reward {
    Resources resources;
    Amount experience = 0;
    std::optional<Loot> item;
};

// The reward for winning a quest of this tier. Only the item is left to chance.
Reward draw_reward(const Rules& rules, int tier, const Ranks& ranks, Random& drops);

// Refuses units that are not at home, or that cannot land where and when they are meant to.
MaybeRefusal check_attack(const Home& home, std::span<const Deployment> deployments, int base_side);

// Refuses a tier that is not open to the player, and any quest that comes too soon.
MaybeRefusal check_quest(const Home& home, int tier);

struct QuestReport {
    BattleReport battle;
    Reward reward;  // Nothing, unless the battle was won.
};

// Fights the quest, and applies its losses and reward to `home`. Both checks must have passed.
QuestReport run_quest(Home& home, int tier, std::span<const Deployment> deployments, Tick retreat,
                      BattleCache& battles, Random& drops);

}  // namespace tw::nodeworld
