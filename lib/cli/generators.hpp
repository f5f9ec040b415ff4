// The commands of mapgen.
#pragma once

#include "cli/command.hpp"

namespace tw::cli {

void declare_arena(Command& command);
void declare_hypersonic(Command& command);
void declare_island(Command& command);

}  // namespace tw::cli
