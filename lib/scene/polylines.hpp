// Joins loose segments end to end, so that a road or a border is one line with proper corners.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "grid/grid.hpp"
#include "scene/path.hpp"

namespace tw {

struct Segment {
    Point from;
    Point to;
};

// It runs from one end or fork to the next. If it is a loop, its first point is not repeated.
struct Polyline {
    std::vector<Point> points;
    bool closed = false;

    Path sharp() const;

    // Passes through the ends and the middle of every segment, and rounds the corners between.
    Path smooth() const;
};

// A segment that is given twice counts once.
std::vector<Polyline> join_segments(std::span<const Segment> segments);

// Joins the sides for which divides(tile, the tile across or kNoTile) holds.
std::vector<Polyline> trace_sides(const Grid& grid, const std::function<bool(Tile, Tile)>& divides);

}  // namespace tw
