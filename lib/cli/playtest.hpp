// `simbattle playtest`: a board played on by hand, from a script or at a prompt.
#pragma once

#include "cli/command.hpp"

namespace tw::cli {

void declare_playtest(Command& command);

}  // namespace tw::cli
