// The middle of a board, and the rings of tiles around it.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "project/area.hpp"

namespace tw {

// The mean of the tiles' centres; on an infinite board, the centre of tile 0,0, or
// for triangles its top left corner.
Point middle_of(const Area& area);

// For each tile its ring, with ring 0 in the middle. On a hexagon or circle board, ring n is what
// layer n + 1 adds. A tile that no chain of tiles joins to the middle is in ring kUnreached.
std::vector<int> rings_of(const Area& area);

// Caches the middle and the rings of one board. Every call must be given the same area.
class RingCache {
public:
    Point middle(const Area& area);
    int outermost(const Area& area);

    // The tiles of the rings from `first` to `last`, clockwise from the top. The list is valid
    // until the next call.
    const std::vector<Tile>& tiles(const Area& area, int first, int last);

private:
    std::optional<Point> middle_;
    std::vector<std::vector<Tile>> by_ring_;
    std::map<int, std::vector<Tile>> clockwise_;  // Of single rings.
    std::vector<Tile> last_range_;
};

// The angle in radians, clockwise from straight up, which counts as 0 even after rounding.
double bearing(Point direction);

}  // namespace tw
