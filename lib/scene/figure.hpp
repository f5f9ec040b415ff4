// What goes around a board to make a picture of it. Each of these enlarges or replaces a scene,
// and sizes its part to suit what is there.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "scene/legend.hpp"

namespace tw {

// Keeps only what lies in `window`.
Scene cropped(Scene scene, const Box& window);

// Puts all of `board` to the right of the scene, with `shown` outlined.
void add_minimap(Scene& scene, Scene board, const Box& shown);

void add_title(Scene& scene, std::string_view title, Color ink);
void add_legend(Scene& scene, std::span<const LegendEntry> entries, Color ink);

struct CaptionedScene {
    Scene scene;
    std::string caption;
};

// Puts the first to the left of the second, under their captions. Both keep their heights, and the
// second its place.
Scene side_by_side(CaptionedScene first, CaptionedScene second, Color ink);

// Lays the scenes out in rows at one scale. Without a number of columns it is roughly square.
Scene contact_sheet(std::vector<CaptionedScene> scenes, std::optional<int> columns, Color ink);

}  // namespace tw
