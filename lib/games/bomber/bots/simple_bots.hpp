// The controllers that do not look at the round: the random bot, scripts and `idle`.
#pragma once

#include <memory>

#include "core/script.hpp"
#include "games/bomber/bots/controller.hpp"

namespace tw::bomber {

// Holds a random direction for a while, and now and then drops a bomb without looking.
std::unique_ptr<Controller> make_random_bot(Random random);

// Follows the decisions and then does nothing, as `idle` does from the start.
std::unique_ptr<Controller> make_script_bot(std::vector<Decision> decisions);

// Reads `up|right|down|left|wait TICKS`, `bomb` and `action`, each of the last two for one tick and
// with a direction or without.
std::vector<Decision> read_decisions(std::span<const Statement> script);

}  // namespace tw::bomber
