// What the tools do for pixel worlds, beyond what they do for every map and game.
#pragma once

#include "cli/play/batch.hpp"

namespace tw::cli {

// mapgen world.
void declare_world_generator(Command& command);

// simbattle world's --trace, --junit and --save.
void offer_world_flags(Command& command, const PlayFlags& play_flags, const BatchFlags& flags);

// Both pass over a project that is no world. What is still wrong afterwards goes to `complain`.
void check_world(const Project& project, const Warn& warn, const Warn& complain);
void repair_world(Project& project, const Warn& warn, const Warn& complain);

}  // namespace tw::cli
