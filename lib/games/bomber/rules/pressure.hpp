// Sudden death: the order in which pressure blocks fill an arena from the outside in.
#pragma once

#include <vector>

#include "games/bomber/field/field.hpp"

namespace tw::bomber {

// Unmirrored, the spiral starts at the bottom left and runs clockwise. It reaches the corners one
// after another, so a match draws its mirror image from the seed, to favour no seat.
struct Mirroring {
    bool left_right = false;
    bool up_down = false;
};

// Returns the tiles of the arena's outer `rings` that are not hard, in the order that they fill.
std::vector<Spot> pressure_spiral(const BombField& field, int rings, Mirroring mirroring);

}  // namespace tw::bomber
