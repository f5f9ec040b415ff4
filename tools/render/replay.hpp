// What `render` makes of a replay besides a still picture.
#pragma once

#include "render/flags.hpp"
#include "replay/replay.hpp"

namespace tw::cli {

// Fails on a tick after the end.
void check_tick(std::int64_t tick, const Film& film);

// Fails if the style asks for an overlay or a fog that the film lacks.
void check_recorded(const Film& film, const BoardStyle& style);

// The frame that --tick chooses, or the strip.
Scene replay_scene(const Recording& recording, const RenderFlags& flags, const Warn& warn);

std::string replay_gif(const Recording& recording, const RenderFlags& flags, const Warn& warn);

}  // namespace tw::cli
