// What every main does: signals, one-line errors and the exit status.
#pragma once

#include "cli/command.hpp"
#include "cli/module.hpp"

namespace tw::cli {

struct Tool {
    const char* name;
    const char* summary;
    void (*declare)(Command& command);
};

// A line for standard error if a signal ends the tool from now on. It must be a literal.
void set_interrupt_message(const char* words);

// Runs the tool with these modules, once in a process. Returns the exit status.
int run_tool(const Tool& tool, std::vector<Module> modules, int argument_count,
             char** arguments) noexcept;

}  // namespace tw::cli
