// Where patterns are placed so that they cover some tiles of a board, whatever its shape.
#pragma once

#include <span>
#include <vector>

#include "generators/like/wave.hpp"

namespace tw::like {

struct Cover {
    WaveProblem problem;          // Without pins and ties.
    std::vector<SlotTile> tiles;  // For each of the positions, one pattern's tile that lies on it.
};

// Places a pattern wherever it lies wholly on the positions. In narrow parts, where those would not
// reach every position or agree on it, patterns also overhang the edge.
Cover cover_positions(std::span<const Coord> positions, std::span<const Coord> window);

}  // namespace tw::like
