// Moves lines apart where they share a side or a step, so that they lie side by side.
#pragma once

#include <set>
#include <span>
#include <vector>

#include "scene/polylines.hpp"
#include "scene/tile_forms.hpp"

namespace tw {

// All the lines of one look.
struct LineNetwork {
    double width = 0;
    std::vector<Segment> segments;
    std::set<Vertex> exits;  // Where a line leaves the board.
};

// The networks keep their order from left to right along each stretch that they share. Segments
// that met still meet.
void put_side_by_side(std::span<LineNetwork> networks);

}  // namespace tw
