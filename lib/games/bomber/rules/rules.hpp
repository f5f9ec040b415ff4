// The rules that battles and the campaign share, and their readers. The defaults are in data/.
#pragma once

#include "games/bomber/rules/kit.hpp"
#include "json/fields.hpp"

namespace tw::bomber {

constexpr int kMaxBombers = 4;
constexpr Tick kOneMinute = 60 * kTicksPerSecond;
constexpr Tick kOneDay = 24 * 60 * kOneMinute;

struct DiseaseRules {
    Tick length = 0;
    int slow_speed = 1;
    int fast_speed = 1;
    Tick drop_interval = 1;
};

struct RoundRules {
    FieldRules field;
    Kit starting_kit;
    UpgradeRules upgrades;
    DiseaseRules disease;
    bool own_damage = true;
    bool team_damage = true;
    Tick invincibility = 0;
    Tick stun = 0;
    Tick revival = 0;  // How long a spare life shields. With 0, none is spent within a round.
};

RoundRules read_round_rules(JsonView rules);

// Reads pixels a tick, and returns a Walker's speed.
int read_speed(JsonView pixels_a_tick);

// Reads a share of 0 to 1, and returns the thousandths that Random::chance takes.
int read_chance(JsonView share);

// Reads a JSON list, or the text "a,b,c" as it comes from a flag.
std::vector<std::string> read_words(JsonView list);

}  // namespace tw::bomber
