// Distances and shapes on the tiles of a base, which run from 0 to its side less one. Distances are
// squared, so that they stay whole numbers, and are measured to a rectangle's nearest tile.
#pragma once

#include <algorithm>

#include "grid/rect.hpp"

namespace tw::nodeworld {

constexpr int squared(int number) {
    return number * number;
}

constexpr int distance_squared(const Rect& from, Coord to) {
    return length_squared(to - from.nearest_to(to));
}

constexpr int distance_squared(const Rect& from, const Rect& to) {
    return distance_squared(to, from.nearest_to(to.low));
}

// All the tiles of a base that is `side` tiles across.
constexpr Rect square_of(int side) {
    return Rect::at({0, 0}, side, side);
}

// Visits the outermost tiles of the rectangle, row by row.
template <typename Visit>
void for_each_on_rim(const Rect& rect, const Visit& visit) {
    for (int y = rect.low.y; y <= rect.high.y; ++y) {
        const int stride = y == rect.low.y || y == rect.high.y ? 1 : std::max(1, rect.width() - 1);
        for (int x = rect.low.x; x <= rect.high.x; x += stride) {
            visit(Coord{x, y});
        }
    }
}

}  // namespace tw::nodeworld
