// Runs a bot that nobody vouches for under bubblewrap.

#pragma once

#include "outside/program.hpp"
#include "sim/bot_limits.hpp"

namespace tw {

// The program of `command`, with no network, no other process in sight, a clean environment, and
// no file to write to but in a /dev/shm of its own. Of the home directory it sees only the current
// directory, the folders that the limits allow, and what the command needs to start.
Program sandboxed_program(const std::string& command, const BotLimits& limits);

// What to add to a message in which bubblewrap says that it cannot start; or nothing.
std::string_view sandbox_remedy(std::string_view errors);

}  // namespace tw
