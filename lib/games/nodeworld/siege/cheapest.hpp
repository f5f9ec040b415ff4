// The search for the smallest army, in housing, that takes a base. Each army lands at once along
// one side with one priority, and all sides and priorities are tried.
#pragma once

#include <optional>
#include <vector>

#include "games/nodeworld/siege/battle.hpp"
#include "games/nodeworld/siege/scenario.hpp"

namespace tw::nodeworld {

struct Victory {
    std::vector<Deployment> deployments;
    int housing = 0;
    BattleReport report;
};

struct CheapestArmies {
    // These are exact: a larger army may lose where a smaller one won, so every size is tried.
    EnumMap<kUnits, std::optional<Victory>> of_one_kind;

    // The best of those, and of a sample of the mixes of two kinds.
    std::optional<Victory> best;

    int most_housing = 0;  // The largest army that the search considers.
    std::int64_t sieges = 0;
};

CheapestArmies find_cheapest(const Scenario& scenario);

// The result as a document of the kind "cheapest", and as a table.
Json cheapest_json(const CheapestArmies& found, const Project& map, const Rules& rules,
                   const Json& rule_changes);
std::string cheapest_text(const CheapestArmies& found, const Project& map, const Rules& rules);

}  // namespace tw::nodeworld
