// The commands of Nodeworld that are not matches: its generators, build orders, and the search for
// the cheapest army.
#pragma once

#include "cli/play/batch.hpp"

namespace tw::nodeworld {

void declare_base_generator(cli::Command& command);
void declare_galaxy_generator(cli::Command& command);
void declare_build_order(cli::Command& command);

// Adds --cheapest to the siege's command, and replaces its action with one that obeys the flag.
void add_cheapest_flag(cli::Command& command, const cli::PlayFlags& play_flags,
                       const cli::BatchFlags& flags);

}  // namespace tw::nodeworld
