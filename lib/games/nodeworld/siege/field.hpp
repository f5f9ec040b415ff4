// The tiles of a siege, numbered for flat arrays: the base, its outskirts, and round those a fence
// that spares searches a test of bounds.
#pragma once

#include <array>

#include "games/nodeworld/base/ground.hpp"

namespace tw::nodeworld {

class Field {
public:
    // In the order that breaks ties between paths.
    static constexpr std::array<Spot, 4> kSteps = {{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

    Field(int side, int margin)
        : bounds_(square_of(side).widened(margin)), stride_(bounds_.width() + 2) {}

    // Without the fence.
    const Footprint& bounds() const { return bounds_; }

    int size() const { return squared(stride_); }
    int offset(Spot step) const { return step.y * stride_ + step.x; }
    int index(Spot spot) const { return offset(spot) - offset(bounds_.first) + stride_ + 1; }

private:
    Footprint bounds_;
    int stride_;
};

}  // namespace tw::nodeworld
