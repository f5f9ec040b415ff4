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

// A tile has changed if its outline, a value in any layer, its lines or its pieces have, or if the
// theme gives it another colour or image.
BoardDiff compare_boards(const BoardVersion& older, const BoardVersion& newer);

// Dims the tiles that are the same in a scene of the newer board, and outlines the others.
void mark_differences(Scene& scene, const BoardDiff& diff, const Area& older, const Area& newer);

std::vector<LegendEntry> legend_entries(const BoardDiff& diff);

}  // namespace tw
