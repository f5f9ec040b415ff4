// All seven tools in one program, for whoever brings a game, generator or format of their own.
#pragma once

#include <vector>

#include "cli/module.hpp"
#include "cli/series.hpp"
#include "core/rank.hpp"
#include "sim/protocol.hpp"

namespace tw::cli {

// Runs the tool that the first argument names, with `own` after the built-in modules, and returns
// the exit status. Call it from main(), with the arguments of that.
int run_toolkit(const std::vector<Module>& own, int argument_count, char** arguments);

}  // namespace tw::cli
