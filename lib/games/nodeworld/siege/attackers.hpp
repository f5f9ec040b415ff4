// The built-in bots of a siege.
#pragma once

#include "games/nodeworld/siege/action.hpp"
#include "sim/bot.hpp"

namespace tw::nodeworld {

void check_attacker(const Bot& bot);

// A built-in bot gives all its orders at the start.
SiegeAction plan_attack(const Bot& bot, const Scenario& scenario, Random random);

}  // namespace tw::nodeworld
