// Symmetric painting: the mirrors and turns under which every stroke is repeated.
#pragma once

#include <span>
#include <vector>

#include "edit/addresses.hpp"

namespace tw {

// A mirror or a turn about the origin, as the images of the two axes.
struct Motion {
    Point x_axis{1, 0};
    Point y_axis{0, 1};

    Point operator()(Point point) const { return x_axis * point.x + y_axis * point.y; }
};

// left-right, up-down, or rotate-N for N of 2, 3, 4 or 6.
Motion parse_motion(std::string_view name);

class Symmetry {
public:
    // Repeats nothing.
    Symmetry() = default;

    // With every motion that the given ones make together.
    Symmetry(Point pivot, std::span<const Motion> motions);

    // The first is the stroke itself.
    int copies() const { return static_cast<int>(motions_.size()); }

    Point image(int copy, Point point) const { return motions_[copy](point - pivot_) + pivot_; }

    // kNoTile if no tile lies exactly there.
    Tile image(int copy, const Grid& grid, Tile tile) const;
    Side image(int copy, const Grid& grid, Side side) const;

private:
    Point pivot_;
    std::vector<Motion> motions_{Motion{}};
};

}  // namespace tw
