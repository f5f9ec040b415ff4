// Moments of a replay as pictures.
#pragma once

#include "replay/replay.hpp"
#include "scene/project_view.hpp"

namespace tw {

// Shows a frame, and below it the time, the game's caption, who plays which colour, and the last
// line of each bot's note. All frames of one replay have the same bounds.
Scene frame_scene(const Recording& recording, const Frame& frame, std::int64_t tick,
                  const ViewOptions& options, const Warn& warn);

// Shows the key moments side by side, each with its time and what happened, and then who won.
Scene strip_scene(const Recording& recording, int count, std::optional<int> columns,
                  const ViewOptions& options, const Warn& warn);

}  // namespace tw
