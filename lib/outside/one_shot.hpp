// Runs a program that is asked one thing and then ends, such as a referee.
#pragma once

#include <chrono>
#include <string>

#include "outside/program.hpp"

namespace tw {

// The last line of its output that is not blank. Fails, saying what the program did, unless it
// exits with status 0 in time.
std::string last_line_of(const Program& program, std::string_view input,
                         std::chrono::milliseconds time_limit);

}  // namespace tw
