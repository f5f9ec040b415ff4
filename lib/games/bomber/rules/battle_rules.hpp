// The rules that only a battle has.
#pragma once

#include <functional>

#include "games/bomber/maps/dealing.hpp"
#include "games/bomber/rules/round.hpp"

namespace tw::bomber {

struct PressureRules {
    int rings = 0;
    Tick start = 0;    // When the first block starts to fall.
    Tick warning = 0;  // How long each takes to land.
    Tick interval = 0;
};

// A way to win a round besides being the last one standing.
struct Goal {
    // Asked of each living bomber whenever anything has changed. May be empty.
    std::function<bool(const Round& round, const Arena& arena, int seat)> is_met;

    bool is_a_race = false;  // To the arena's goal tiles, which bots then make for.
};

struct BattleRules {
    RoundRules round;
    Tick length = 0;
    int best_of = 1;
    std::vector<int> teams;  // By seat; empty for none.
    PressureRules pressure;
    Goal goal;
    DealRules deal;
    TerrainNames terrains;
};

BattleRules read_battle_rules(JsonView rules);

}  // namespace tw::bomber
