// What can be said at a playtest, from a script or a prompt.
#pragma once

#include <string>

#include "core/script.hpp"
#include "games/playtest/table.hpp"

namespace tw::playtest {

// Does what the statement says and returns the answer. If it fails, nothing has changed.
std::string perform(Table& table, const Statement& statement);

// Every command with its usage.
std::string command_help();

}  // namespace tw::playtest
