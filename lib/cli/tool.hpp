// What every main does: signals, one-line errors and the exit status.
#pragma once

#include "cli/command.hpp"

namespace tw::cli {

struct Tool {
    const char* name;
    const char* summary;
    void (*declare)(Command& command);
};

// Returns the exit status.
int run_tool(const Tool& tool, int argument_count, char** arguments) noexcept;

}  // namespace tw::cli
