// The land that a country board is cut to, and its projection from the globe onto the plane.
#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "grid/geometry.hpp"
#include "project/area.hpp"

namespace tw {

constexpr double kHalfCircleDegrees = 180;

using LinearRing = std::vector<Point>;

// One polygon: its outer ring, then its holes.
struct LandPart {
    std::vector<LinearRing> rings;
    int member = 0;

    Box bounds() const { return bounds_of(rings.front()); }
    double area() const { return std::abs(signed_area(rings.front())); }  // Holes included.
};

// Points are degrees east and north until the outline is projected.
struct Outline {
    std::string name;
    std::vector<std::string> members;  // Its countries or features, with borders between.
    std::vector<LandPart> parts;       // Each member has at least one.
    Point middle;                      // Once it is projected, the degrees at the origin.

    Box bounds() const;

    template <typename Move>
    void move_points(Move move) {
        for (LandPart& part : parts) {
            for (LinearRing& ring : part.rings) {
                std::ranges::transform(ring, ring.begin(), move);
            }
        }
    }
};

// Shifts longitudes by whole turns, so that the map is cut at the widest gap in the land and not
// at the date line.
void cut_at_widest_gap(Outline& outline);

// Lambert's azimuthal equal-area projection of a globe of radius 1, with y down.
Point project_point(Point degrees, Point middle);

// Keeps the chosen islands of each member, and projects the rest about their middle.
Outline projected(Outline outline, Islands islands);

}  // namespace tw
