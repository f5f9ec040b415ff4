// The turns and mirrors of a map.
#pragma once

#include "grid/rect.hpp"

namespace tw {

// One of the eight ways to turn or mirror a grid of squares.
struct Dihedral {
    static constexpr int kCount = 8;

    bool transpose = false;  // This is done before the flips.
    bool flip_x = false;
    bool flip_y = false;

    // `number` is below kCount, and 0 changes nothing.
    static constexpr Dihedral numbered(int number) {
        return {(number & 4) != 0, (number & 1) != 0, (number & 2) != 0};
    }

    constexpr Coord operator()(Coord offset) const {
        const Coord swapped = transpose ? Coord{offset.y, offset.x} : offset;
        return {flip_x ? -swapped.x : swapped.x, flip_y ? -swapped.y : swapped.y};
    }

    constexpr Dihedral inverse() const {
        return transpose ? Dihedral{true, flip_y, flip_x} : *this;
    }

    // Where a place goes when a whole map is turned. `last` is its bottom right place afterwards.
    constexpr Coord on_map(Coord place, Coord last) const {
        return (*this)(place) + Coord{flip_x ? last.x : 0, flip_y ? last.y : 0};
    }
};

}  // namespace tw
