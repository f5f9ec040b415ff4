// The commands that change boards and make themes for them.
#pragma once

#include "cli/command.hpp"

namespace tw::cli {

// `boardgen edit`, which is also `mapgen edit`.
void add_edit_command(Command& parent);

// `boardgen theme` and `boardgen items`.
void add_theme_commands(Command& parent);

}  // namespace tw::cli
