#include "games/rts/rules/rules.hpp"

#include <cmath>

#include "games/rts/rules/goals.hpp"

namespace tw::rts {
namespace {

constexpr double kMaxSeconds = 100'000;
constexpr double kTickSeconds = 1.0 / kTicksPerSecond;
constexpr int kMaxAmount = 1'000'000;
constexpr int kMaxHealth = 255;
constexpr int kMaxUnits = 10'000;

Time read_seconds(JsonView json, double least = kTickSeconds) {
    return std::llround(json.number(least, kMaxSeconds) * kSecond);
}

// From tiles a second to the time for one tile.
Time read_speed(JsonView json) {
    return std::llround(kSecond / json.number(0.1, kTicksPerSecond));
}

int read_length(JsonView json) {
    return static_cast<int>(std::lround(json.number(1, kMaxRadius) * kTileLength));
}

Stock read_stock(JsonView json, int most = kMaxAmount) {
    return {{json["wood"].integer(0, most), json["virelium"].integer(0, most)}};
}

UnitRules read_unit(JsonView json, UnitKind kind) {
    constexpr int kMaxHuntRadius = 40;
    const bool is_trained = kind != UnitKind::Raider;
    return {.health = json["health"].integer(1, kMaxAmount),
            .damage = json["damage"].integer(0, kMaxAmount),
            .sight = json["sight"].integer(0, is_trained ? kMaxRadius : kMaxHuntRadius),
            .step_time = read_speed(json["speed"]),
            .attack_interval = read_seconds(json["blow_seconds"]),
            .train_time = is_trained ? read_seconds(json["train_seconds"]) : 0,
            .cost = is_trained ? read_stock(json["cost"]) : Stock{}};
}

BuildingRules read_building(JsonView json) {
    return {.sight = json["sight"].integer(0, kMaxRadius),
            .unit_cap = json["cap"].integer(0, kMaxUnits),
            .build_time = read_seconds(json["build_seconds"]),
            .cost = read_stock(json["cost"])};
}

void read_rule_set(JsonView json, Rules& rules) {
    rules.time_limit = read_seconds(json["time_limit_seconds"]);
    rules.start_workers = json["start_workers"].integer(0, kMaxUnits);
    rules.start_bank = read_stock(json["start_bank"]);
    rules.regrowth = read_seconds(json["regrowth_seconds"], 0);
    rules.idle_work = read_seconds(json["idle_work_seconds"], 0);
    rules.peace = read_seconds(json["peace_seconds"], 0);
    rules.min_raid_interval = read_seconds(json["shortest_raid_gap_seconds"]);
    rules.max_raid_interval = read_seconds(json["longest_raid_gap_seconds"]);
    rules.max_raiders = json["most_raiders"].integer(0, kMaxUnits);
    if (rules.max_raid_interval < rules.min_raid_interval) {
        json["longest_raid_gap_seconds"].refuse("it is less than the shortest gap; raise it");
    }
    if (!json["costs"].boolean()) {
        for (UnitRules& unit : rules.units) {
            unit.cost = {};
        }
        for (BuildingRules& building : rules.buildings) {
            building.cost = {};
        }
        rules.wing.cost = {};
    }
}

void read_work(JsonView json, Rules& rules) {
    constexpr int kMaxWeight = 100;
    rules.harvest = read_seconds(json["harvest_seconds"]);
    rules.weight = read_stock(json["weight"], kMaxWeight);
    rules.regrown_wood = json["regrown_wood"].integer(1, kMaxWood);
    rules.dig = read_seconds(json["dig_seconds"]);
    rules.tunnel_step = read_speed(json["tunnel_speed"]);
    rules.repair = read_seconds(json["repair_seconds"]);
    rules.repair_health = json["repair_health"].integer(1, kMaxHealth);
}

void read_combat(JsonView json, Rules& rules) {
    rules.unit_reach = read_length(json["unit_reach"]);
    rules.building_reach = read_length(json["building_reach"]);
    rules.guard_radius = read_length(json["guard_radius"]);
    rules.guard_leash = read_length(json["guard_leash"]);
    rules.guard_personal_radius = read_length(json["guard_personal_radius"]);
    rules.retaliation = read_seconds(json["anger_seconds"], 0);
}

}  // namespace

Rules read_rules(JsonView json, int starts) {
    constexpr int kMaxTurnTicks = 1000;
    constexpr int kMaxQueueLength = 100;
    Rules rules{.rule_set = json["ruleset"].choice(kRuleSets, "rule set"),
                .fog = json["fog"].boolean(),
                .explored = json["explored"].boolean(),
                .turn_ticks = json["turn_ticks"].integer(1, kMaxTurnTicks),
                .goals = read_goals(json["goals"])};
    if (rules.rule_set == RuleSet::Auto) {
        rules.rule_set = starts == 1 ? RuleSet::Classic : RuleSet::Versus;
    }
    for (const auto& [name, kind] : kUnitKinds) {
        rules.units[kind] = read_unit(json[name], kind);
    }
    rules.buildings[BuildingKind::Base] = read_building(json["base"]);
    rules.buildings[BuildingKind::Armory] = read_building(json["armory"]);
    rules.wing = read_building(json["wing"]);
    rules.tile_health = json["tile_health"].integer(1, kMaxHealth);
    rules.queue_length = json["queue_length"].integer(1, kMaxQueueLength);
    read_work(json["work"], rules);
    read_combat(json["combat"], rules);

    Rules other = rules;
    read_rule_set(json[rules.rule_set == RuleSet::Classic ? "versus" : "classic"], other);
    read_rule_set(json[name_of(kRuleSets, rules.rule_set)], rules);
    return rules;
}

}  // namespace tw::rts
