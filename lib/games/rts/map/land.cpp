#include "games/rts/map/land.hpp"

#include <cmath>

namespace tw::rts {

std::vector<Square> base_squares(Square crook, Square facing) {
    std::vector<Square> squares;
    Block::around({}, kBaseLength / 2).for_each([&](Square offset) {
        if (offset.x < 0 || offset.y < 0) {
            squares.push_back(crook + Square{offset.x * facing.x, offset.y * facing.y});
        }
    });
    return squares;
}

// IEEE 754 fixes the result of a square root to the last bit, so this is the same everywhere.
int length_of(Square offset) {
    return static_cast<int>(std::sqrt(static_cast<double>(squared(offset)) * squared(kTileLength)));
}

Land::Land(int width, int height)
    : ground(Extent(width, height, 1), Ground::Dirt, Ground::Outside),
      wood(extent()),
      virelium(extent()) {}

}  // namespace tw::rts
