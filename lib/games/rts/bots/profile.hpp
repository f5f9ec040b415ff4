// The settings that make `rush`, `economy`, `turtle` and `balanced` out of one bot.
#pragma once

#include "json/view.hpp"

namespace tw::rts {

struct BotProfile {
    int workers = 0;    // How many workers it wants.
    int opening = 0;    // How many workers it trains before its first armory.
    int armories = 0;   // The most armories that it builds.
    int readiness = 0;  // The soldiers that it wants per hundred workers before it grows.
    int army = 0;       // How many soldiers make its first attack.
    int caution = 0;    // It retreats with under this percentage of the enemy's soldiers.
    int scout = 0;      // The workers that it needs to spare one as a scout; 0 for never.
    int tunnel = 0;     // The steps that a tunnel must save; 0 for never.
    bool repairs = false;
};

BotProfile read_profile(JsonView json);

// No whole number among a bot's settings is larger.
constexpr int kMaxSetting = 10'000;

// Reads a ratio from 0 to `most`, and returns it in percent.
int read_percent(JsonView ratio, double most);

}  // namespace tw::rts
