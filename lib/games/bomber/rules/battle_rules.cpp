#include "games/bomber/rules/battle_rules.hpp"

namespace tw::bomber {
namespace {

constexpr int kMaxRings = 64;

enum class GoalKind : std::uint8_t { LastStanding, Race, Items };

constexpr auto kGoals =
    enum_names(GoalKind::LastStanding, GoalKind::Items, {"last-standing", "race", "items"});

bool stands_on_a_goal(const Round& round, const Arena& arena, int seat) {
    return arena.hint(round.field().grid().tile(round.bombers()[seat].spot())) == Hint::Goal;
}

Goal read_goal(JsonView rules) {
    const GoalKind kind = rules["goal"].choice(kGoals, "goal");
    const int wanted = rules["goal_items"].integer(1, kMaxArenaTiles);
    if (kind == GoalKind::Items) {
        return {[wanted](const Round& round, const Arena& /*arena*/, int seat) {
            return round.bombers()[seat].record.items >= wanted;
        }};
    }
    return kind == GoalKind::Race ? Goal{stands_on_a_goal, true} : Goal{};
}

std::vector<int> read_teams(JsonView list) {
    std::vector<int> teams = map_to_vector(read_words(list), [&](const std::string& word) {
        return list.locate([&] { return static_cast<int>(checked_integer(word, 1, kMaxBombers)); });
    });
    if (!teams.empty() && std::ranges::count(teams, teams.front()) == std::ssize(teams)) {
        list.refuse("a battle needs at least two teams");
    }
    return teams;
}

}  // namespace

BattleRules read_battle_rules(JsonView rules) {
    BattleRules battle{
        .round = read_round_rules(rules),
        .length = rules["round_ticks"].integer(1, kOneDay),
        .best_of = rules["best_of"].integer(1, kMaxRounds),
        .teams = read_teams(rules["teams"]),
        .pressure = {.rings = rules["pressure_rings"].integer(0, kMaxRings),
                     .start = rules["pressure_start_ticks"].integer(1, kOneDay),
                     .warning = rules["pressure_warning_ticks"].integer(1, kOneMinute),
                     .interval = rules["pressure_interval_ticks"].integer(1, kOneMinute)},
        .goal = read_goal(rules),
        .randomizer = read_randomizer_rules(rules),
        .terrains = read_terrain_names(rules["terrains"])};
    battle.round.revival = rules["revival_ticks"].integer(1, kOneMinute);
    return battle;
}

}  // namespace tw::bomber
