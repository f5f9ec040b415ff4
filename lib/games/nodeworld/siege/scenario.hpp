// What a siege match is about: a base, and the terms on which each seat attacks its copy of it.
#pragma once

#include "games/nodeworld/siege/siege.hpp"
#include "project/project.hpp"

namespace tw::nodeworld {

struct Scenario {
    // Both fail on bad rules; the second also on a map that is no sound base.
    explicit Scenario(JsonView siege_rules);
    Scenario(JsonView siege_rules, const Project& map);

    Rules rules;
    Base base;
    Odds odds;
    Ranks attacker_ranks;
    Amount experience = 0;
    std::optional<int> given_budget;
    int budget = 0;      // In housing.
    int quest_tier = 0;  // 0 unless the base is a neutral one.
    Tick turn_ticks = 1;

    // Refuses a deployment that cannot be added to those already `committed`.
    Verdict check(const Deployment& deployment, Army committed) const;
};

// The rules as they are unless changed.
const Rules& usual_rules();

}  // namespace tw::nodeworld
