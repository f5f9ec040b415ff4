// Packs things that are to be cut out onto pages, in their order. Lengths are in millimetres.
#pragma once

#include <span>
#include <vector>

#include "grid/geometry.hpp"

namespace tw {

struct Footprint {
    Point size;
    bool is_hexagon = false;  // Rows of equal hexagons can reach into each other.

    bool operator==(const Footprint&) const = default;
};

// For each page, the middles of what is on it, from the top left of the room.
using Packing = std::vector<std::vector<Point>>;

// A row holds only equal things, so that it can be cut in one go. Each must fit the room.
Packing pack(std::span<const Footprint> footprints, Point room, double gap);

// Rounding noise must never add a page or refuse a sheet.
constexpr double kLengthNoiseMm = 1e-6;

}  // namespace tw
