// What every main does: signals, one-line errors and the exit status.
#pragma once

#include "cli/command.hpp"

namespace tw::cli {

struct Tool {
    const char* name;
    const char* summary;
    void (*declare)(Command& command);
};

// A line for standard error if a signal ends the tool from now on. It must be a literal.
void set_parting_words(const char* words);

// Returns the exit status.
int run_tool(const Tool& tool, int argument_count, char** arguments) noexcept;

}  // namespace tw::cli
