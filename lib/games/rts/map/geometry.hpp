// Lengths and shapes on an RTS map, beyond what Coord and Rect offer. All results are exact.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "grid/rect.hpp"

namespace tw::rts {

// Where whole tiles are too coarse, lengths and positions are in thousandths of a tile.
constexpr int kTileLength = 1000;

constexpr std::int64_t squared(std::int64_t length) {
    return length * length;
}

// Whether the offset's Euclidean length is at most `radius`. Both may be in thousandths of a tile.
constexpr bool is_within(Coord offset, int radius) {
    return squared(offset.x) + squared(offset.y) <= squared(radius);
}

constexpr bool is_shorter(Coord offset, int length) {
    return length_squared(offset) < length * length;
}

// Returns thousandths of a tile. IEEE 754 fixes a square root to the last bit on every machine.
inline int length_of(Coord offset) {
    return static_cast<int>(
        std::sqrt(static_cast<double>(length_squared(offset)) * kTileLength * kTileLength));
}

// Lists the rectangle's squares, row by row.
inline std::vector<Coord> squares_in(Rect rect) {
    std::vector<Coord> squares;
    rect.for_each([&](Coord square) { squares.push_back(square); });
    return squares;
}

}  // namespace tw::rts
