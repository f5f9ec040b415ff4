// The key to a board: what is on it, what that is called, and how much of it there is.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "scene/board_view.hpp"

namespace tw {

// The room for one entry, in millimetres on paper.
constexpr Point kLegendCell{64, 10};

struct LegendEntry {
    std::string label;
    int count = 0;
    std::vector<SharedDrawing> swatch;  // From the bottom; they fit a square of side 1.
};

// The terrains except blank, then the objects, then the items; of each, the most frequent first.
std::vector<LegendEntry> legend_entries(const Area& area, const BoardStyle& style, Artist& artist);

// A swatch of one flat colour.
SharedDrawing flat_swatch(Color color);

// Columns of cells from the origin, filled downwards.
Scene legend_scene(std::span<const LegendEntry> entries, int columns, Color ink);

}  // namespace tw
