// The commands of Nodeworld that are not matches: its generators, build orders, and the search for
// the cheapest army.
#pragma once

#include "cli/play/batch.hpp"

namespace tw::cli {

void declare_base_generator(Command& command);
void declare_galaxy_generator(Command& command);
void declare_build_order(Command& command);

// Adds --cheapest to the command of the siege, and an action that heeds it.
void offer_cheapest(Command& command, const PlayFlags& play_flags, const BatchFlags& flags);

}  // namespace tw::cli
