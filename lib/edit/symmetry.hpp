// Symmetric painting: the mirrors and turns under which every stroke is repeated.
#pragma once

#include <span>
#include <vector>

#include "edit/addresses.hpp"

namespace tw {

// A mirror or a turn about the origin, as the images of the two axes.
struct Isometry {
    Point x_axis{1, 0};
    Point y_axis{0, 1};

    Point operator()(Point point) const { return x_axis * point.x + y_axis * point.y; }
};

// Reads left-right, up-down, or rotate-N for N of 2, 3, 4 or 6.
Isometry parse_isometry(std::string_view name);

class Symmetry {
public:
    // Repeats nothing.
    Symmetry() = default;

    // Repeats a stroke under every combination of the given ones, about the pivot.
    Symmetry(Point pivot, std::span<const Isometry> isometries);

    // How many copies a stroke has. Copy 0 is the stroke itself.
    int copies() const { return static_cast<int>(isometries_.size()); }

    Point image(int copy, Point point) const { return isometries_[copy](point - pivot_) + pivot_; }

    // These return kNoTile if no tile lies exactly where the image falls.
    Tile image(int copy, const Grid& grid, Tile tile) const;
    Side image(int copy, const Grid& grid, Side side) const;

private:
    Point pivot_;
    std::vector<Isometry> isometries_{Isometry{}};
};

}  // namespace tw
