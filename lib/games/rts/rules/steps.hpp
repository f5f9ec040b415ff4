// The eight directions of a step, and the rule for which steps can be taken from a square.
#pragma once

#include <cassert>
#include <cstdint>

#include "grid/rect.hpp"

namespace tw::rts {

// An index into kNeighborOffsets. Diagonal n lies between side n and the next.
using StepDirection = std::uint8_t;

// A bit for each StepDirection.
using StepSet = std::uint8_t;

constexpr unsigned kSideCount = kSideOffsets.size();
constexpr unsigned kDirectionCount = kNeighborOffsets.size();
constexpr StepSet kSideSteps = (1U << kSideCount) - 1;

// `step` must lead to one of the eight neighbours.
constexpr StepDirection direction_of(Coord step) {
    constexpr std::array<StepDirection, 9> kByRows = {6, 3, 7, 2, 0, 0, 5, 1, 4};
    assert(length_squared(step) == 1 || length_squared(step) == 2);
    return kByRows[(step.y + 1) * 3 + step.x + 1];
}

// Takes the steps onto open ground, and removes each diagonal that lacks it on either side.
constexpr StepSet without_cutting_corners(StepSet open) {
    const unsigned sides = open & kSideSteps;
    const unsigned corners = sides & (sides >> 1U | sides << (kSideCount - 1));
    return static_cast<StepSet>(sides | (open & corners << kSideCount));
}

// Whether the two steps can follow each other on a shortest route, where `steps` could have been
// taken instead of the first. The second must lead on, or round a corner that cannot be cut.
constexpr bool can_follow(StepSet steps, Coord first, Coord second) {
    const Coord both = first + second;
    return length_squared(both) > length_squared(first) + length_squared(second) ||
           (length_squared(both) == 2 && (steps >> direction_of(both) & 1) == 0);
}

// Returns the steps that can follow the first. Of `steps`, only the diagonals matter.
inline StepSet onward_steps(StepSet steps, unsigned first) {
    static constexpr auto kTable = [] {
        std::array<std::array<StepSet, kDirectionCount>, 1U << kSideCount> table{};
        for (unsigned diagonals = 0; diagonals < table.size(); ++diagonals) {
            for (const Coord one : kNeighborOffsets) {
                for (const Coord other : kNeighborOffsets) {
                    const bool follows =
                        can_follow(static_cast<StepSet>(diagonals << kSideCount), one, other);
                    table[diagonals][direction_of(one)] |=
                        static_cast<StepSet>(int{follows} << direction_of(other));
                }
            }
        }
        return table;
    }();
    return kTable[steps >> kSideCount][first];
}

}  // namespace tw::rts
