// The numbers of a bomber battle. Their defaults are in lib/data/games/bomber.json.
#pragma once

#include "core/json_view.hpp"
#include "games/bomber/field.hpp"

namespace tw::bomber {

constexpr int kMaxBombers = 4;
constexpr int kMaxArenaTiles = 16'384;
constexpr int kMaxBombs = 64;  // For each bomber.
constexpr int kMaxReach = 64;

constexpr NameTable<PowerUp, 3> kPowerUps = {
    {{"bomb", PowerUp::Bomb}, {"fire", PowerUp::Fire}, {"speed", PowerUp::Speed}}};

struct Kit {
    int bombs = 0;
    int reach = 0;
    int speed = 0;  // As a Walker counts length, for each tick.
};

struct PressureRules {
    int rings = 0;
    Tick start = 0;    // When the first block starts to fall.
    Tick warning = 0;  // How long each takes to land.
    Tick interval = 0;
};

struct BattleRules {
    FieldRules field;
    Tick round = 0;
    Kit starting_kit;
    Kit best_kit;  // Items improve a kit up to this.
    int speed_step = 0;
    PressureRules pressure;
};

BattleRules read_battle_rules(JsonView rules);

}  // namespace tw::bomber
