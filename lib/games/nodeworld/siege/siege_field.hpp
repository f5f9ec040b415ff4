// The tiles of a siege, numbered for flat arrays: the base, its outskirts, and round those a border
// of one tile that spares searches a test of bounds.
#pragma once

#include <array>

#include "games/nodeworld/base/geometry.hpp"

namespace tw::nodeworld {

class SiegeField {
public:
    // The steps of a ground unit, in the order that breaks ties between paths.
    static constexpr std::array<Coord, 4> kSteps = {{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

    SiegeField(int side, int margin)
        : bounds_(square_of(side).grown(margin)), stride_(bounds_.width() + 2) {}

    // The tiles on which units may stand, without the border.
    const Rect& bounds() const { return bounds_; }

    int size() const { return squared(stride_); }
    int offset(Coord step) const { return step.y * stride_ + step.x; }
    int index(Coord position) const { return offset(position) - offset(bounds_.low) + stride_ + 1; }

private:
    Rect bounds_;
    int stride_;
};

}  // namespace tw::nodeworld
