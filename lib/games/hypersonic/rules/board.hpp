// The places on the board of Hypersonic, and the shape of a blast on it.
#pragma once

#include <algorithm>

#include "games/hypersonic/rules/spot_set.hpp"

namespace tw::hypersonic {

constexpr int kMaxSeats = 4;

template <typename Value>
using BySeat = std::array<Value, kMaxSeats>;

constexpr BySeat<Spot> kCorners = {kGrid.spot(0, 0), kGrid.spot(kWidth - 1, kHeight - 1),
                                   kGrid.spot(kWidth - 1, 0), kGrid.spot(0, kHeight - 1)};

constexpr Spot kMiddle = kGrid.spot(kWidth / 2, kHeight / 2);

// A range counts the bomb's own tile, so this one crosses the whole board.
constexpr int kFullRange = kWidth;

struct BlastShapes {
    // By range less one: the four arms on a board with only its walls.
    std::array<BySpot<SpotSet>, kFullRange> arms;

    // What lies behind a tile: above and to the left, and then to the right and below.
    BySpot<std::array<SpotSet, 2>> shadows;
};

extern const BlastShapes kBlastShapes;  // NOLINT(readability-identifier-naming): a constant.

inline SpotSet arms_of(Spot spot, int range) {
    return kBlastShapes.arms[std::min(range, kFullRange) - 1][spot];
}

inline SpotSet neighbors_of(Spot spot) {
    return arms_of(spot, 2);
}

// Returns the tiles that a bomb hits. Each arm ends on its first obstacle.
inline SpotSet blast_of(Spot spot, int range, SpotSet obstacles) {
    SpotSet flames = arms_of(spot, range);
    (flames & obstacles).for_each([&](Spot obstacle) {
        flames -= kBlastShapes.shadows[obstacle][int{obstacle > spot}];
    });
    return flames | SpotSet::of(spot);
}

}  // namespace tw::hypersonic
