#include "games/nodeworld/base/rules.hpp"

#include "games/nodeworld/base/base.hpp"

namespace tw::nodeworld {
namespace {

constexpr int kMaxPoints = 10'000;  // For health, damage and experience.
constexpr int kMaxPercent = 1000;
constexpr int kMaxCount = 100;
constexpr int kMaxMargin = 8;

Weapon read_weapon(JsonView owner) {
    Weapon weapon{.damage = owner["damage"].integer(0, kMaxPoints),
                  .reload = owner["reload"].integer(1, kMaxWaitTicks),
                  .range = owner["range"].integer(1, kMaxSide),
                  .hits = owner["hits"].choice(kHits, "kind of target")};
    read_optional(owner, "targets", weapon.targets, 1, kMaxTargets);
    return weapon;
}

BuildingRules read_building_rules(JsonView json, BuildingKind kind) {
    BuildingRules building{.width = json["width"].integer(1, kMaxBuildingSize),
                           .height = json["height"].integer(1, kMaxBuildingSize),
                           .health = json["health"].integer(1, kMaxPoints),
                           .seconds = json["seconds"].long_integer(1, kDay),
                           .cost = read_resources(json["cost"])};
    if (json.find("output")) {
        building.output = read_resources(json["output"]);
        building.storage = read_resources(json["storage"]);
        building.produces = true;
    }
    if (!is_unique(kind)) {
        building.limit = json["limit"].integer(0, kMaxCount);
        building.limit_percent_per_level =
            read_fixed_point(json["limit_per_level"], 0, kMaxLevel, kPercent);
    }
    if (is_turret(kind)) {
        building.weapon = read_weapon(json);
    }
    return building;
}

UnitRules read_unit_rules(JsonView json) {
    return {.flies = json["flies"].boolean(),
            .housing = json["housing"].integer(1, kMaxCount),
            .health = json["health"].integer(1, kMaxPoints),
            .armour = json["armour"].integer(0, kMaxPoints),
            .step_ticks = json["step_ticks"].integer(1, kMaxWaitTicks),
            .weapon = read_weapon(json),
            .level = json["level"].integer(1, kMaxLevel),
            .seconds = json["seconds"].long_integer(1, kDay),
            .cost = read_resources(json["cost"])};
}

TechRules read_tech_rules(JsonView json, Tech kind) {
    const int strongest = kind == Tech::WarpRecharge ? static_cast<int>(kDay) : kPercent;
    TechRules tech{.ranks = json["ranks"].integer(0, kMaxRanks),
                   .level = json["level"].integer(1, kMaxLevel),
                   .effect = json["effect"].integer(0, strongest),
                   .cost = read_resources(json["cost"])};
    if (json["needs"].text() != "none") {
        tech.needs = json["needs"].choice(kTechs, "tech");
    }
    return tech;
}

BaseRules read_base_rules(JsonView json) {
    const bool limits = json["limits"].boolean();
    const int top_building_level = json["top_building_level"].integer(1, kMaxLevel);
    const BaseRules base{
        .start = read_resources(json["start"]),
        .side = json["side"].integer(1, kMaxSide),
        .side_per_level = json["side_per_level"].integer(0, kMaxSide),
        .top_level = json["top_level"].integer(1, kMaxLevel),
        .capital_levels_per_level = json["capital_levels_per_level"].integer(0, kMaxLevel),
        .cost = read_resources(json["cost"]),
        .seconds = json["seconds"].long_integer(1, kDay),
        .limits = limits,
        .top_building_level = limits ? top_building_level : kMaxLevel,
        .harvest_seconds = json["harvest_seconds"].long_integer(kMinute, kDay),
        .scrap_percent = json["scrap_percent"].integer(0, kPercent),
        .unfinished_scrap_percent = json["unfinished_scrap_percent"].integer(0, kPercent),
        .housing_per_level = json["housing_per_level"].integer(0, kMaxCount),
        .defenders_per_level = json["defenders_per_level"].integer(0, kMaxCount),
        .training_percent_per_level = json["training_percent_per_level"].integer(0, kMaxPercent),
        .research_seconds = json["research_seconds"].long_integer(1, kDay),
        .research_levels_per_rank = json["research_levels_per_rank"].integer(0, kMaxLevel)};
    if (base.side_at(base.top_level) > kMaxSide) {
        json.refuse(fmt::format("the top level would be {} tiles across; at most {} will do",
                                base.side_at(base.top_level), kMaxSide));
    }
    return base;
}

Amount power(Amount number, int exponent) {
    return exponent == 0 ? 1 : number * power(number, exponent - 1);
}

std::array<Growth, kMaxLevel + 1> read_growth(JsonView json) {
    constexpr int kMaxTimePower = 5;
    const int health = json["health_power"].integer(0, 2);
    const int amount = json["amount_power"].integer(0, 3);
    const int time = json["time_power"].integer(1, kMaxTimePower);
    std::array<Growth, kMaxLevel + 1> growth;
    for (int level = 1; level <= kMaxLevel; ++level) {
        growth[level] = {power(level, health), power(level, amount),
                         power(level - 1, time) + level};
    }
    return growth;
}

CombatRules read_combat_rules(JsonView json) {
    return {.ticks = json["ticks"].integer(1, kMaxSiegeTicks),
            .margin = json["margin"].integer(1, kMaxMargin),
            .posts = json["posts"].integer(1, kMaxCount),
            .defender_range = json["defender_range"].integer(0, kMaxSide),
            .breach_cost = json["breach_cost"].integer(1, kMaxCount),
            .least_damage = json["least_damage"].integer(0, kMaxPoints),
            .guarded_capital_percent = json["guarded_capital_percent"].integer(0, kPercent),
            .wall_range = json["wall_range"].integer(0, kMaxSide),
            .wall_percent = json["wall_percent"].integer(0, kPercent),
            .most_commanders = json["most_commanders"].integer(0, kMaxCount),
            .commander_range = json["commander_range"].integer(0, kMaxSide),
            .commander_percent = json["commander_percent"].integer(0, kMaxPercent),
            .rival_percent = json["rival_percent"].integer(0, kMaxPercent)};
}

NeutralRules read_neutral_rules(JsonView json) {
    NeutralRules neutral{.side = json["side"].integer(1, kMaxSide),
                         .top_level = json["top_level"].integer(1, kMaxLevel),
                         .marines_per_level = json["marines_per_level"].integer(0, kMaxCount)};
    for (const JsonView entry : json["buildings"].items()) {
        const std::vector<JsonView> parts = entry.items(4);
        neutral.buildings.push_back(
            {parts[0].integer(1, kMaxLevel), parts[1].choice(kBuildings, "building"),
             Coord{parts[2].integer(0, kMaxSide), parts[3].integer(0, kMaxSide)}});
    }
    return neutral;
}

QuestRules read_quest_rules(JsonView json) {
    return {.seconds = json["seconds"].long_integer(1, kYear),
            .reward = read_resources(json["reward"]),
            .xp = json["xp"].integer(0, kMaxPoints),
            .drop_percent = json["drop_percent"].integer(0, kPercent),
            .drop_percent_per_tier = json["drop_percent_per_tier"].integer(0, kPercent),
            .xp_per_level = json["xp_per_level"].integer(1, kMaxPoints),
            .top_player_level = json["top_player_level"].integer(1, kMaxCount),
            .housing_per_player_level = json["housing_per_player_level"].integer(0, kMaxLevel)};
}

}  // namespace

int QuestRules::player_level(Amount experience) const {
    int level = 1;
    while (level < top_player_level && experience >= Amount{xp_per_level} * squared(level)) {
        ++level;
    }
    return level;
}

Rect Rules::footprint(BuildingKind kind, Coord corner, bool rotated) const {
    const BuildingRules& building = buildings[kind];
    return rotated ? Rect::at(corner, building.height, building.width)
                   : Rect::at(corner, building.width, building.height);
}

int Rules::housing(const Army& army) const {
    return sum_of(kUnits, [&](auto unit) { return army[unit.value] * units[unit.value].housing; });
}

Resources Rules::price(const Army& army) const {
    return sum_of(kUnits, [&](auto unit) { return units[unit.value].cost * army[unit.value]; });
}

Army Rules::units_that_fit(const Army& army, int room) const {
    Army chosen;
    for (const auto& [name, unit] : kUnits) {
        chosen[unit] = std::clamp(room / units[unit].housing, 0, army[unit]);
        room -= chosen[unit] * units[unit].housing;
    }
    return chosen;
}

Resources read_resources(JsonView amounts) {
    Resources resources;
    for (const auto& [name, resource] : kResources) {
        resources[resource] = amounts[name].long_integer(0, kMaxAmount);
    }
    return resources;
}

Rules read_rules(JsonView json) {
    Rules rules{.base = read_base_rules(json["base"]),
                .growth = read_growth(json["growth"]),
                .combat = read_combat_rules(json["combat"]),
                .neutral = read_neutral_rules(json["neutral"]),
                .quests = read_quest_rules(json["quests"])};
    for (const auto& [name, kind] : kBuildings) {
        rules.buildings[kind] = read_building_rules(json["buildings"][name], kind);
    }
    const Amount gold_per_housing = json["base"]["gold_per_housing"].integer(0, kMaxPoints);
    for (const auto& [name, unit] : kUnits) {
        UnitRules& kind = rules.units[unit] = read_unit_rules(json["units"][name]);
        kind.cost[Resource::Gold] += gold_per_housing * kind.housing;
    }
    for (const auto& [name, tech] : kTechs) {
        rules.techs[tech] = read_tech_rules(json["techs"][name], tech);
    }
    // Levels only add buildings, so it is enough to check the first and the last.
    json["neutral"].locate([&] {
        check_base(neutral_base(rules, 1));
        check_base(neutral_base(rules, rules.neutral.top_level));
    });
    return rules;
}

}  // namespace tw::nodeworld
