#include "games/nodeworld/siege/scenario.hpp"

#include "games/nodeworld/base/base_map.hpp"
#include "games/nodeworld/siege/game.hpp"

namespace tw::nodeworld {
namespace {

Ranks read_ranks(JsonView side, const Rules& rules) {
    Ranks ranks;
    for (const auto& [name, tech] : kTechs) {
        if (const std::optional<JsonView> rank = side.find(name)) {
            ranks[tech] = rank->integer(0, kMaxRanks);
            if (ranks[tech] > rules.techs[tech].ranks) {
                rank->refuse(
                    fmt::format("{} has only {}", name, count_of(rules.techs[tech].ranks, "rank")));
            }
        }
    }
    return ranks;
}

// The most housing that a player with a capital of this level could have.
int full_housing(const Rules& rules, int capital_level) {
    return rules.limit(BuildingKind::Dwelling, capital_level) * capital_level *
           rules.base.housing_per_level;
}

}  // namespace

Scenario::Scenario(JsonView siege_rules)
    : rules(read_rules(siege_rules)),
      attacker_ranks(read_ranks(siege_rules["attacker"], rules)),
      experience(siege_rules["attacker"]["xp"].long_integer(0, kMaxAmount)),
      turn_ticks(siege_rules["turn_ticks"].integer(1, kMaxSiegeTicks)) {
    bonuses = {attack_bonuses(rules, attacker_ranks, siege_rules["attacker"]["rival"].boolean()),
               defence_bonuses(rules, read_ranks(siege_rules["defender"], rules))};
    if (siege_rules["budget"].json() != Json("auto")) {
        given_budget = siege_rules["budget"].integer(1, kMaxUnits);
    }
}

Scenario::Scenario(JsonView siege_rules, const Project& map) : Scenario(siege_rules) {
    base = read_base(map, rules);
    const int level = base.capital_level(0);
    if (level <= rules.neutral.top_level && base == guarded_neutral_base(built_in_rules(), level)) {
        // Maps are made without the user's rules, which should still decide what is neutral.
        quest_tier = level;
        base = guarded_neutral_base(rules, level);
    }
    budget = std::min(kMaxUnits, given_budget.value_or(full_housing(rules, level)) +
                                     rules.quests.extra_housing(experience));
}

MaybeRefusal Scenario::check(const Deployment& deployment, Army committed) const {
    if (const auto refusal = deployment.check(base.side, rules.combat)) {
        return refusal;
    }
    const int left = budget - rules.housing(committed);
    const int needed = rules.units[deployment.unit].housing * deployment.count;
    if (needed > left) {
        return Refusal{"it needs {0} housing, and only {1} is left of the budget", needed, left};
    }
    committed[deployment.unit] += deployment.count;
    if (committed[UnitKind::Commander] > rules.combat.most_commanders) {
        return Refusal{"an army has no more than {0} commander", rules.combat.most_commanders};
    }
    return {};
}

const Rules& built_in_rules() {
    static const Rules rules = read_rules(siege_game().default_rules().view());
    return rules;
}

}  // namespace tw::nodeworld
