// mapgen rts.
#pragma once

#include "cli/command.hpp"

namespace tw::cli {

void declare_rts_maps(Command& command);

}  // namespace tw::cli
