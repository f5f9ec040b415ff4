// Runs a program that is asked one thing and then ends, such as a referee.
#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "outside/fingerprint.hpp"
#include "outside/program.hpp"

namespace tw {

struct ProgramOutput {
    std::string last_line;              // The last that is not blank.
    std::optional<OpenedFiles> opened;  // If it was observed.
};

// What a program wrote. Of a long output, the middle is left out.
struct CapturedOutput {
    std::string output;
    std::string error_tail;
};

// Fails, saying what the program did, unless it exits with status 0 in time. Time for which it has
// no core does not count. A `transcript` is filled in even if the program fails.
ProgramOutput run_once(const Program& program, std::string_view input,
                       std::chrono::milliseconds time_limit, CapturedOutput* transcript = nullptr);

}  // namespace tw
