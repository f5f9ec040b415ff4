// Carries out the orders that need no guild.
#pragma once

#include "games/nodeworld/player/order.hpp"
#include "games/nodeworld/siege/quest.hpp"

namespace tw::nodeworld {

// What quests need beside a home, and the report of the latest quest.
struct QuestContext {
    QuestContext(const Rules& rules, Random item_drops) : battles(rules), drops(item_drops) {}

    BattleCache battles;
    Random drops;
    QuestReport last_quest;
};

MaybeRefusal carry_out_at_home(const Order& order, Home& home, QuestContext& quest_context);

// The building that an order names by tile or by kind, or why there is none.
struct NamedBuilding {
    const Building* building = nullptr;
    MaybeRefusal refusal;
};

NamedBuilding find_building(const Order& order, const Base& base, Seconds now);

// The order's own deployments or, if it has none, all the units at home.
std::vector<Deployment> deployments_of(const Order& order, const Home& home);

// Refuses an attack with all units while some are in training, so that a script waits for them.
MaybeRefusal check_training_done(const Order& order, const Home& home);

// What an attacker would meet: the base, its research, and as many units as may defend it.
Defence home_defence(const Home& home);

}  // namespace tw::nodeworld
