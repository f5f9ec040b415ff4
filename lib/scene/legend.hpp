// The key to a board: what is on it, what that is called, and how much of it there is.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "scene/board_view.hpp"

namespace tw {

// The size of one entry, in millimetres on paper.
constexpr Point kLegendCell{64, 10};

struct LegendEntry {
    std::string label;
    int count = 0;
    std::vector<SharedDrawing> swatch;  // From the bottom; they fit a square of side 1.
    std::string subject;                // As a KeyNote spells it.
};

// Lists the terrains except blank, then the objects, then the items, each by falling count.
std::vector<LegendEntry> legend_entries(const Area& area, const BoardStyle& style, Artist& artist);

SharedDrawing flat_swatch(Color color);

// Lays the entries out in columns from the origin, filling each column downwards.
Scene legend_scene(std::span<const LegendEntry> entries, int columns, Color ink);

}  // namespace tw
