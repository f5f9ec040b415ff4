// The page that plays a replay. Its script knows no game, not even what a tile's value means: it
// gets layers of ready-made looks, and the times at which tiles change them.
#pragma once

#include "replay/replay.hpp"

namespace tw {

// What the viewer starts with.
struct ViewerStart {
    std::int64_t tick = 0;
    std::optional<int> fog;
    std::vector<std::string> overlays;
};

// As lib/data/web/types.d.ts describes it.
Json viewer_data(const Recording& recording, const ViewerStart& start, const Warn& warn);

// The viewer's modules followed by `main`, all from lib/data/web, as one script.
std::string viewer_script(std::string_view main);
std::string viewer_style();

std::string viewer_page(const Recording& recording, const ViewerStart& start, const Warn& warn);

}  // namespace tw
