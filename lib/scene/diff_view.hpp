// Which tiles differ between two versions of a board, and a picture that points them out.
#pragma once

#include <vector>

#include "project/area.hpp"
#include "scene/legend.hpp"

namespace tw {

struct BoardVersion {
    const Area& area;
    const Theme& theme;
};

// Tiles are matched by id.
struct BoardDiff {
    std::vector<Tile> changed;  // Of the newer board.
    std::vector<Tile> added;    // Of the newer board.
    std::vector<Tile> removed;  // Of the older board.

    bool empty() const { return changed.empty() && added.empty() && removed.empty(); }
};

// A tile has changed if its outline, a value in any layer, its lines, marks or pieces have, or if
// the theme gives it another colour or image.
BoardDiff compare_boards(const BoardVersion& older, const BoardVersion& newer);

// Dims the tiles that are the same in a scene of the newer board, and outlines the others.
void mark_differences(Scene& scene, const BoardDiff& diff, const Area& older, const Area& newer);

// The same in a scene of the older board.
void mark_old_board(Scene& scene, const BoardDiff& diff, const Area& older, const Area& newer);

// Points out something else that has changed.
Shape change_outline(const Box& box, double width);

std::vector<LegendEntry> legend_entries(const BoardDiff& diff);

}  // namespace tw
