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
    bool operator==(const Isometry&) const = default;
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

    bool operator==(const Symmetry&) const = default;

private:
    Point pivot_;
    std::vector<Isometry> isometries_{Isometry{}};
};

// The images of every tile of a board under a symmetry, as a table. A tile's *orbit* is the tile
// with its images.
class Orbits {
public:
    Orbits(const Symmetry& symmetry, const Grid& grid);

    // The tile's images, copy by copy. One that lies off the board is given as the tile itself.
    std::span<const Tile> of(Tile tile) const { return {images_.data() + tile * copies_, copies_}; }

    // The earliest tile of the orbit, which stands for it.
    Tile first(Tile tile) const;

    // Of each orbit, the tile that comes first in the list.
    std::vector<Tile> one_of_each(std::span<const Tile> tiles) const;

private:
    std::size_t copies_;
    std::vector<Tile> images_;
};

}  // namespace tw
