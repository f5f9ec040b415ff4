// The rules that only a battle has.
#pragma once

#include <functional>

#include "games/bomber/maps/randomizer.hpp"
#include "games/bomber/rules/round.hpp"

namespace tw::bomber {

constexpr int kMaxRounds = 99;

struct PressureRules {
    int rings = 0;
    Tick start = 0;    // When the first block starts to fall.
    Tick warning = 0;  // How long each takes to land.
    Tick interval = 0;
};

// A way to win a round besides being the last one standing.
struct Goal {
    // Returns whether the seat has won. It is asked about each living bomber whenever one may have
    // died, changed tile or found an item, and again for ranks. If it is empty there is no goal.
    std::function<bool(const Round& round, const Arena& arena, int seat)> is_met;

    bool is_a_race = false;  // If so, bots head for the arena's goal tiles.
};

struct BattleRules {
    RoundRules round;
    Tick length = 0;
    int best_of = 1;
    std::vector<int> teams;  // By seat; empty for none.
    PressureRules pressure;
    Goal goal;
    RandomizerRules randomizer;
    TerrainNames terrains;
};

// Reads the rules that tilewright-bomber(6) describes, and fails on one that is out of range.
BattleRules read_battle_rules(JsonView rules);

}  // namespace tw::bomber
