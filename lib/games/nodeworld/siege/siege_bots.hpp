// The built-in bots of a siege. Each gives all its orders at the start.
#pragma once

#include "games/nodeworld/siege/action.hpp"
#include "sim/bot.hpp"

namespace tw::nodeworld {

// Fails if one of the bot's settings has a bad value.
void check_siege_bot(const Bot& bot);

// Returns the bot's only action. A bot that deploys nothing retreats at once.
SiegeAction plan_attack(const Bot& bot, const Scenario& scenario, Random random);

}  // namespace tw::nodeworld
