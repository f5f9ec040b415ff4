// The commands of a playtest, which come from a script or a prompt.
#pragma once

#include <string>

#include "core/script.hpp"
#include "games/playtest/state.hpp"

namespace tw::playtest {

// Does what the statement says and returns the answer. If it fails, nothing has changed.
std::string perform(PlaytestState& state, const Statement& statement);

// Returns the help text, which lists every command with its usage.
std::string command_help();

}  // namespace tw::playtest
