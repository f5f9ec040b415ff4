// The setup of a siege match: a base, and the terms on which each seat attacks its copy of it.
#pragma once

#include "games/nodeworld/siege/siege.hpp"
#include "project/project.hpp"

namespace tw::nodeworld {

struct Scenario {
    // Both fail on bad rules; the second also on a map that is not a valid base.
    explicit Scenario(JsonView siege_rules);
    Scenario(JsonView siege_rules, const Project& map);

    Rules rules;
    Base base;
    SiegeBonuses bonuses;
    Ranks attacker_ranks;
    Amount experience = 0;
    std::optional<int> given_budget;
    int budget = 0;      // In housing.
    int quest_tier = 0;  // 0 unless the base is a neutral one.
    Tick turn_ticks = 1;

    // Refuses a deployment that cannot be added to those already `committed`.
    MaybeRefusal check(const Deployment& deployment, Army committed) const;
};

// The default rules of bases and sieges, which the map generators use.
const Rules& built_in_rules();

}  // namespace tw::nodeworld
