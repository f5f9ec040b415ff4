#include "games/nodeworld/siege/siege_bots.hpp"

#include "games/nodeworld/siege/estimates.hpp"

namespace tw::nodeworld {
namespace {

constexpr int kRandomWaves = 4;

// The choices that the bot's settings fix. It makes the others itself.
struct AttackSettings {
    std::optional<UnitKind> unit;
    std::optional<Side> side;
    std::optional<Priority> priority;
};

template <typename Table>
auto read_unless_auto(JsonView setting, const Table& table, const char* what) {
    return setting.text() == "auto" ? std::nullopt : std::optional(setting.choice(table, what));
}

AttackSettings read_attack_settings(JsonView settings) {
    return {read_unless_auto(settings["unit"], kUnits, "unit"),
            read_unless_auto(settings["side"], kSides, "side"),
            read_unless_auto(settings["priority"], kPriorities, "priority")};
}

Army full_army(UnitKind unit, const Scenario& scenario) {
    Army army;
    army[unit] = unit == UnitKind::Commander ? scenario.rules.combat.most_commanders : kMaxUnits;
    return scenario.rules.units_that_fit(army, scenario.budget);
}

// The unit of which the budget buys the largest share of what is needed.
UnitKind best_value_unit(const Scenario& scenario) {
    Defence defence{scenario.base};
    for (const Guard& guard : scenario.base.guards) {
        ++defence.garrison[guard.unit];
    }
    const auto share = [&](const Named<UnitKind>& unit) {
        return total(full_army(unit.value, scenario)) * kPercent /
               estimated_need(defence, unit.value, scenario.rules);
    };
    return std::ranges::max(kUnits, {}, share).value;
}

std::vector<Deployment> plan_by_estimate(const AttackSettings& fixed, const Scenario& scenario) {
    const UnitKind unit = fixed.unit ? *fixed.unit : best_value_unit(scenario);
    const Side side = fixed.side.value_or(
        weakest_side(scenario.base, scenario.rules.units[unit].flies, scenario.rules));
    return deploy_all(full_army(unit, scenario), side, {fixed.priority.value_or(Priority::Capital)},
                      scenario.rules);
}

template <typename Value, std::size_t Size>
std::vector<Value> allowed_values(std::optional<Value> given, const NameTable<Value, Size>& table) {
    return given ? std::vector{*given} : map_to_vector(table, &Named<Value>::value);
}

// Fights every attack with one kind of unit, and takes the one that would rank best.
std::vector<Deployment> plan_by_trial(const AttackSettings& fixed, const Scenario& scenario) {
    const Rules& rules = scenario.rules;
    std::vector<Deployment> best;
    std::pair<int, Tick> least{kMaxUnits + 1, 0};
    const auto consider = [&](std::vector<Deployment> plan) {
        const BattleReport report = fight(rules, scenario.base, scenario.bonuses, plan);
        const std::pair cost(rules.housing(report.lost), report.ticks);
        if (report.won() && cost < least) {
            least = cost;
            best = std::move(plan);
        }
    };
    for (const UnitKind unit : allowed_values(fixed.unit, kUnits)) {
        for (const Side side : allowed_values(fixed.side, kSides)) {
            for (const Priority priority : allowed_values(fixed.priority, kPriorities)) {
                consider(deploy_all(full_army(unit, scenario), side, {priority}, rules));
            }
        }
    }
    return best;
}

std::vector<Deployment> plan_at_random(const Scenario& scenario, Random& random) {
    std::vector<Deployment> waves;
    for (int wave = 0; wave < kRandomWaves; ++wave) {
        Deployment deployment{.unit = random.pick(kUnits).value};
        deployment.count =
            scenario.budget / kRandomWaves / scenario.rules.units[deployment.unit].housing;
        deployment.priorities = {random.pick(kPriorities).value};
        deployment.side = random.pick(kSides).value;
        deployment.tick = random.below(scenario.rules.combat.ticks / kRandomWaves / 2 + 1);
        if (deployment.count > 0 && !scenario.check(deployment, army_of(waves))) {
            waves.push_back(deployment);
        }
    }
    return waves;
}

}  // namespace

void check_siege_bot(const Bot& bot) {
    if (bot.has_settings()) {
        read_attack_settings(bot.settings.view());
    }
}

SiegeAction plan_attack(const Bot& bot, const Scenario& scenario, Random random) {
    SiegeAction action{.done = true};
    if (bot.name == "random") {
        action.deployments = plan_at_random(scenario, random);
    } else if (bot.name != "idle") {
        const auto plan = bot.name == "planner" ? plan_by_trial : plan_by_estimate;
        action.deployments = plan(read_attack_settings(bot.settings.view()), scenario);
    }
    if (action.deployments.empty()) {
        action.retreat = 0;
    }
    return action;
}

}  // namespace tw::nodeworld
