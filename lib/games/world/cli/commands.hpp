// What the tools do for pixel worlds, beyond what they do for every map and game.
#pragma once

#include <memory>

#include "cli/play/batch.hpp"
#include "cli/render_extension.hpp"

namespace tw::world {

// Declares the flags and action of `mapgen world`.
void declare_world_generator(cli::Command& command);

// Adds --trace, --junit and --save to `simbattle world`.
void add_play_flags(cli::Command& command, const cli::PlayFlags& play_flags,
                    const cli::BatchFlags& flags);

// Returns what adds --floor, --time, --sprite and --sound to `render`.
std::unique_ptr<cli::RenderExtension> make_render_extension();

}  // namespace tw::world
