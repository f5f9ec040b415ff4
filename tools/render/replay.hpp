// The moments of a replay that render's flags choose.
#pragma once

#include "render/flags.hpp"
#include "replay/replay.hpp"

namespace tw::cli {

// Returns `tick`, or fails if it is after the end.
std::int64_t checked_tick(std::int64_t tick, const Film& film);

// Fails if the style asks for an overlay or a fog that the film lacks.
void check_recorded(const Film& film, const BoardStyle& style);

// Returns the frame that --tick chooses, or else the strip.
Scene replay_scene(const Recording& recording, const RenderFlags& flags, const Warn& warn);

// Runs from --from-tick to --tick at --speed. Both arguments must outlive the result.
Animation replay_animation(const Recording& recording, const RenderFlags& flags);

}  // namespace tw::cli
