// The page that plays a replay. Its script knows no game, not even what a tile's value means: it
// gets layers of ready-made looks, and the times at which tiles change them.
#pragma once

#include "replay/replay.hpp"

namespace tw {

// What the viewer shows when the page opens.
struct ViewerStart {
    std::int64_t tick = 0;
    std::optional<int> fog;
    std::vector<std::string> overlays;
};

// Returns the replay in the form that lib/data/web/types.d.ts describes.
Json viewer_data(const Recording& recording, const ViewerStart& start, const Warn& warn);

// Joins the viewer's modules and then `main`, all from lib/data/web, into one script.
std::string viewer_script(std::string_view main);
std::string viewer_style();

std::string viewer_page(const Recording& recording, const ViewerStart& start, const Warn& warn);

}  // namespace tw
