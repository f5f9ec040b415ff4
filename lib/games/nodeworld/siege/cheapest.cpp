#include "games/nodeworld/siege/cheapest.hpp"

#include "core/table.hpp"
#include "project/document.hpp"

namespace tw::nodeworld {
namespace {

// Without a budget from the user, the search goes up to this many times the automatic one.
constexpr int kBudgetsSearched = 3;

// A mix gives its second kind one unit, or up to half of the housing, in steps of 1 / kMixParts.
constexpr int kMixParts = 6;

class ArmySearch {
public:
    explicit ArmySearch(const Scenario& scenario) : scenario_(scenario), rules_(scenario.rules) {
        found_.most_housing =
            std::min(kMaxUnits, scenario.budget * (scenario.given_budget ? 1 : kBudgetsSearched));
    }

    CheapestArmies run() {
        for (const auto& [name, unit] : kUnits) {
            found_.of_one_kind[unit] = smallest_of(unit);
            keep_if_better(found_.of_one_kind[unit]);
        }
        for (const auto& main : kUnits) {
            for (const auto& second : kUnits) {
                while (main.value != second.value &&
                       keep_if_better(smaller_mix(main.value, second.value))) {
                }
            }
        }
        return found_;
    }

private:
    int most_of(UnitKind unit, int room) const {
        const int fit = room / rules_.units[unit].housing;
        return unit == UnitKind::Commander ? std::min(fit, rules_.combat.most_commanders) : fit;
    }

    bool keep_if_better(const std::optional<Victory>& victory) {
        const bool is_better = victory && (!found_.best || victory->housing < found_.best->housing);
        if (is_better) {
            found_.best = victory;
        }
        return is_better;
    }

    // Tries every side and priority, and returns the victory with the fewest losses, if any.
    std::optional<Victory> try_army(const Army& army) {
        std::optional<Victory> best;
        for (const auto& side : kSides) {
            for (const auto& priority : kPriorities) {
                Victory trial{deploy_all(army, side.value, {priority.value}, rules_),
                              rules_.housing(army)};
                trial.report = fight(rules_, scenario_.base, scenario_.bonuses, trial.deployments);
                ++found_.sieges;
                if (trial.report.won() && (!best || rules_.housing(trial.report.lost) <
                                                        rules_.housing(best->report.lost))) {
                    best = std::move(trial);
                }
            }
        }
        return best;
    }

    std::optional<Victory> smallest_of(UnitKind unit) {
        Army army;
        for (army[unit] = 1; army[unit] <= most_of(unit, found_.most_housing); ++army[unit]) {
            if (std::optional<Victory> victory = try_army(army)) {
                return victory;
            }
        }
        return std::nullopt;
    }

    std::optional<Victory> smaller_mix(UnitKind main, UnitKind second) {
        const int room = found_.best ? found_.best->housing - 1 : found_.most_housing;
        Army army;
        for (int parts = 0; parts <= kMixParts / 2; ++parts) {
            const int count = std::max(1, most_of(second, room * parts / kMixParts));
            if (count == army[second] || count > most_of(second, room)) {
                continue;
            }
            army[second] = count;
            army[main] = most_of(main, room - count * rules_.units[second].housing);
            if (std::optional<Victory> victory = try_army(army)) {
                return victory;
            }
        }
        return std::nullopt;
    }

    const Scenario& scenario_;
    const Rules& rules_;
    CheapestArmies found_;
};

Json victory_json(const std::optional<Victory>& victory, const Rules& rules) {
    if (!victory) {
        return {};
    }
    return Json::object(
        {{"housing", victory->housing},
         {"lost", rules.housing(victory->report.lost)},
         {"ticks", victory->report.ticks},
         {"cost", amounts_json(rules.price(army_of(victory->deployments)))},
         {"deploy", Json::array_of(victory->deployments, deployment_json)},
         {"script", join(map_to_vector(victory->deployments, deployment_line), "")}});
}

std::vector<std::string> victory_row(const Victory& victory, const Rules& rules) {
    const Deployment& first = victory.deployments.front();
    return {amounts_text(army_of(victory.deployments)),
            std::string(name_of(kSides, first.side)),
            std::string(name_of(kPriorities, first.priorities.front())),
            std::to_string(victory.housing),
            std::to_string(rules.housing(victory.report.lost)),
            duration_text(victory.report.ticks / kTicksPerSecond)};
}

}  // namespace

CheapestArmies find_cheapest(const Scenario& scenario) {
    return ArmySearch(scenario).run();
}

Json cheapest_json(const CheapestArmies& found, const Project& map, const Rules& rules,
                   const Json& rule_changes) {
    Json json = new_document("cheapest");
    json.set("map", map.name);
    write_optional(json, "map_seed", map.seed());
    Json by_unit = Json::object();
    for (const auto& [name, unit] : kUnits) {
        by_unit.set(name, victory_json(found.of_one_kind[unit], rules));
    }
    json.set("rules", rule_changes);
    json.set("most_housing", found.most_housing).set("sieges", found.sieges);
    json.set("best", victory_json(found.best, rules)).set("by_unit", by_unit);
    return write_optional(json, "meta", map.meta);
}

std::string cheapest_text(const CheapestArmies& found, const Project& map, const Rules& rules) {
    const std::string heading = fmt::format("{}: {}, with up to {} housing\n", printable(map.name),
                                            count_of(found.sieges, "siege"), found.most_housing);
    if (!found.best) {
        return heading + "No army takes this base.\n";
    }
    std::vector<Victory> victories;
    if (found.best->deployments.size() > 1) {
        victories.push_back(*found.best);
    }
    for (const std::optional<Victory>& victory : found.of_one_kind.values) {
        if (victory) {
            victories.push_back(*victory);
        }
    }
    std::ranges::stable_sort(victories, {}, &Victory::housing);
    Table table({"army", "side", "priority", "housing", "lost", "time"}, 3);
    for (const Victory& victory : victories) {
        table.add(victory_row(victory, rules));
    }
    return fmt::format("{}\n{}", heading, table.text());
}

}  // namespace tw::nodeworld
