// The commands of botarena. Each function gives one its flags and its action.
#pragma once

#include "cli/command.hpp"

namespace tw::cli {

void declare_run(Command& command);
void declare_tune(Command& command);
void declare_add(Command& command);
void declare_retire(Command& command);
void declare_rate(Command& command);
void declare_check(Command& command);
void declare_matches(Command& command);
void declare_replay(Command& command);
void declare_report(Command& command);

}  // namespace tw::cli
