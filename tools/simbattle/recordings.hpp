// simbattle's commands for what it recorded earlier: replays and snapshots.
#pragma once

#include "cli/command.hpp"

namespace tw::cli {

void declare_verify(Command& command);
void declare_observe(Command& command);
void declare_resume(Command& command);

}  // namespace tw::cli
