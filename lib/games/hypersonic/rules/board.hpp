// The board of Hypersonic, which is the same in every match, and the shape of a blast on it.
#pragma once

#include <algorithm>

#include "grid/small_bitboard.hpp"

namespace tw::hypersonic {

constexpr int kWidth = 13;
constexpr int kHeight = 11;
constexpr int kMaxSeats = 4;

using SpotSet = SmallBitboard<kWidth, kHeight>;

constexpr BitGrid kGrid = SpotSet::kGrid;
constexpr int kSpots = kGrid.spot_count();

template <typename Value>
using BySpot = std::array<Value, kSpots>;

template <typename Value>
using BySeat = std::array<Value, kMaxSeats>;

constexpr BySeat<Spot> kCorners = {kGrid.spot(0, 0), kGrid.spot(kWidth - 1, kHeight - 1),
                                   kGrid.spot(kWidth - 1, 0), kGrid.spot(0, kHeight - 1)};

constexpr Spot kMiddle = kGrid.spot(kWidth / 2, kHeight / 2);

// Every tile but the walls, which stand where x and y are both odd.
constexpr SpotSet kFloor = [] {
    SpotSet floor;
    for (int y = 0; y < kHeight; ++y) {
        for (int x = 0; x < kWidth; x += 1 + y % 2) {
            floor.add(kGrid.spot(x, y));
        }
    }
    return floor;
}();

// A range counts the bomb's own tile, so this one crosses the whole board.
constexpr int kFullRange = kWidth;

struct BlastShapes {
    // By range less one: the four arms on a board with only its walls.
    std::array<BySpot<SpotSet>, kFullRange> arms;

    // What lies behind a tile: above, to the left, to the right and below.
    BySpot<std::array<SpotSet, kDirections.size()>> shadows;
};

extern const BlastShapes kBlastShapes;  // NOLINT(readability-identifier-naming): a constant.

inline const SpotSet& arms_of(Spot spot, int range) {
    return kBlastShapes.arms[std::min(range, kFullRange) - 1][spot];
}

// Returns the tiles that a bomb hits. Each arm ends on its first obstacle.
inline SpotSet blast_of(Spot spot, int range, const SpotSet& obstacles) {
    SpotSet flames = arms_of(spot, range);
    (flames & obstacles).for_each([&](Spot obstacle) {
        const int offset = obstacle - spot;
        const int side =
            int{offset > -kGrid.stride()} + int{offset > 0} + int{offset >= kGrid.stride()};
        flames -= kBlastShapes.shadows[obstacle][side];
    });
    return flames | SpotSet::of(spot);
}

}  // namespace tw::hypersonic
