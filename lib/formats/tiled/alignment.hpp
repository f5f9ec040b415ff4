// Finds where the cells of a map have gone when it was resized. Tiled does not record that.
#pragma once

#include <cstdint>
#include <vector>

#include "grid/rect.hpp"

namespace tw::tiled {

// A number for each cell of a rectangle. 0 stands for an empty cell, and for any outside.
struct CellValues {
    Rect extent;
    std::vector<std::uint64_t> values;

    std::uint64_t at(Coord cell) const {
        return extent.contains(cell) ? values[extent.index(cell)] : 0;
    }
};

// The shift that takes the most cells of `before` to equal ones of `after`. A map that has kept its
// size counts as shifted only if that explains every cell.
Coord shift_between(const CellValues& before, const CellValues& after);

}  // namespace tw::tiled
