#include "games/rts/rules/goals.hpp"

namespace tw::rts {
namespace {

constexpr int kNoBound = 1'000'000'000;

template <auto Member>
int statistic(const World& world, int seat) {
    return world.factions[seat].stats.*Member;
}

template <Resource Kind>
int banked(const World& world, int seat) {
    return world.factions[seat].bank[Kind];
}

template <UnitKind Kind>
int count_alive(const World& world, int seat) {
    return world.factions[Kind == UnitKind::Raider ? kRaiders : seat].alive[Kind];
}

template <BuildingKind Kind>
int count_buildings(const World& world, int seat) {
    return static_cast<int>(std::ranges::count_if(world.buildings, [&](const Building& building) {
        return building.kind == Kind && building.stands() &&
               (building.faction == seat || Kind == BuildingKind::Hut);
    }));
}

template <Job... Jobs>
int count_with_job(const World& world, int seat) {
    return static_cast<int>(std::ranges::count_if(world.units, [&](const Unit& unit) {
        return unit.faction == seat && ((unit.job == Jobs) || ...);
    }));
}

template <Resource Kind>
int count_harvesters(const World& world, int seat) {
    return static_cast<int>(std::ranges::count_if(world.units, [&](const Unit& unit) {
        return unit.faction == seat && unit.job == Job::Harvest && unit.resource == Kind;
    }));
}

int seconds_played(const World& world, int /*seat*/) {
    return static_cast<int>(world.now / kSecond);
}

using Measure = int (*)(const World& world, int seat);

constexpr NameTable<Measure, 20> kMeasures = {{
    {"wood", banked<Resource::Wood>},
    {"virelium", banked<Resource::Virelium>},
    {"workers", count_alive<UnitKind::Worker>},
    {"soldiers", count_alive<UnitKind::Soldier>},
    {"raiders", count_alive<UnitKind::Raider>},
    {"bases", count_buildings<BuildingKind::Base>},
    {"armories", count_buildings<BuildingKind::Armory>},
    {"huts", count_buildings<BuildingKind::Hut>},
    {"idle", count_with_job<Job::Idle, Job::Hold>},
    {"moving", count_with_job<Job::Move>},
    {"cutting", count_harvesters<Resource::Wood>},
    {"mining", count_harvesters<Resource::Virelium>},
    {"defending", count_with_job<Job::Defend, Job::Patrol>},
    {"attacking", count_with_job<Job::Attack, Job::Assault>},
    {"moves", statistic<&FactionStats::moves>},
    {"wings", statistic<&FactionStats::wings>},
    {"dug", statistic<&FactionStats::dug>},
    {"kills", statistic<&FactionStats::kills>},
    {"score", score_of},
    {"seconds", seconds_played},
}};

int measure_named(std::string_view name) {
    return static_cast<int>(&require_named(kMeasures, name, "measure") - kMeasures.data());
}

Goal read_goal(JsonView json) {
    json.allow_only({"measure", "at_least", "at_most", "text"});
    const std::optional<JsonView> least = json.find("at_least");
    const std::optional<JsonView> most = json.find("at_most");
    if (!least && !most) {
        json.refuse("a goal needs at_least or at_most");
    }
    const std::string& name = json["measure"].text();
    const int at_least = least ? least->integer(0, kNoBound) : 0;
    return {json["measure"].locate([&] { return measure_named(name); }), at_least,
            most ? most->integer(at_least, kNoBound) : kNoBound, json.text_of("text")};
}

}  // namespace

bool is_reached(const Goal& goal, const World& world, int seat) {
    const int value = kMeasures[goal.measure].value(world, seat);
    return value >= goal.at_least && value <= goal.at_most;
}

std::vector<Goal> read_goals(JsonView json) {
    std::vector<Goal> goals;
    std::ranges::transform(json.items(), std::back_inserter(goals), read_goal);
    return goals;
}

Json goal_json(const Goal& goal) {
    Json json = Json::object({{"measure", kMeasures[goal.measure].name}});
    if (goal.at_least > 0 || goal.at_most == kNoBound) {
        json.set("at_least", goal.at_least);
    }
    if (goal.at_most != kNoBound) {
        json.set("at_most", goal.at_most);
    }
    if (!goal.text.empty()) {
        json.set("text", goal.text);
    }
    return json;
}

Goal parse_goal(std::span<const std::string> words) {
    const bool is_upper_bound = words.size() == 3 && words[1] == "at-most";
    if (words.size() != 2 && !is_upper_bound) {
        fail("expected MEASURE N or MEASURE at-most N");
    }
    const auto bound = static_cast<int>(checked_integer(words.back(), 0, kNoBound - 1));
    return {measure_named(words.front()), is_upper_bound ? 0 : bound,
            is_upper_bound ? bound : kNoBound};
}

int score_of(const World& world, int seat) {
    constexpr int kPerVirelium = 3;
    constexpr int kPerKill = 10;
    constexpr int kPerRazedTile = 5;
    const FactionStats& stats = world.factions[seat].stats;
    return stats.harvested[Resource::Wood] + kPerVirelium * stats.harvested[Resource::Virelium] +
           kPerKill * stats.kills + kPerRazedTile * stats.razed;
}

}  // namespace tw::rts
