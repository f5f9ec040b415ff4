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

    // By direction: all the tiles that way, up to a wall or the edge.
    BySpot<std::array<SpotSet, kDirections.size()>> rays;
};

extern const BlastShapes kBlastShapes;  // NOLINT(readability-identifier-naming): a constant.

// By tile and by number of steps, up to kNear; and then the whole floor.
constexpr int kNear = 6;
using Surroundings = BySpot<std::array<SpotSet, kNear + 2>>;
extern const Surroundings kSurroundings;  // NOLINT(readability-identifier-naming): a constant.

inline SpotSet arms_of(Spot spot, int range) {
    return kBlastShapes.arms[std::min(range, kFullRange) - 1][spot];
}

// Returns the tiles within so many steps on a bare board, or all of them if that is beyond kNear.
inline SpotSet within(Spot spot, int steps) {
    return kSurroundings[spot][std::min(steps, kNear + 1)];
}

inline SpotSet neighbors_of(Spot spot) {
    return arms_of(spot, 2);
}

// Returns the tiles that a bomb hits. Each arm ends on its first obstacle.
inline SpotSet blast_of(Spot spot, int range, SpotSet obstacles) {
    const auto& [up, right, down, left] = kBlastShapes.rays[spot];
    const SpotSet in_sight = up.back_to_last(obstacles) | left.back_to_last(obstacles) |
                             right.up_to_first(obstacles) | down.up_to_first(obstacles);
    return (arms_of(spot, range) & in_sight) | SpotSet::of(spot);
}

}  // namespace tw::hypersonic
