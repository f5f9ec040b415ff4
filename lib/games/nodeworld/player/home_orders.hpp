// Carries out the orders that need no guild.
#pragma once

#include "games/nodeworld/player/order.hpp"
#include "games/nodeworld/siege/quest.hpp"

namespace tw::nodeworld {

// Where quests are fought, and the last that was.
struct Adventures {
    Adventures(const Rules& rules, Random item_drops) : battlefield(rules), drops(item_drops) {}

    Battlefield battlefield;
    Random drops;
    QuestReport last_quest;
};

Verdict carry_out_at_home(const Order& order, Homestead& home, Adventures& adventures);

// The building that an order names by tile or by kind, or why there is none.
struct NamedBuilding {
    const Building* building = nullptr;
    Verdict refusal;
};

NamedBuilding find_building(const Order& order, const Base& base, Seconds now);

// The order's own, or else all the units at home.
std::vector<Deployment> deployments_of(const Order& order, const Homestead& home);

// Refuses an attack with all units while some are still in training, for a script to wait.
Verdict check_mustered(const Order& order, const Homestead& home);

// The base, its research, and as many of the units at home as may defend it.
Defence home_defence(const Homestead& home);

}  // namespace tw::nodeworld
