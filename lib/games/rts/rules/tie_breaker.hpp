// Breaks ties between equally good directions and squares, for one faction.
//
// Each faction's order of preference is turned or flipped at random. No compass direction is thus
// favoured, and a mirrored match with mirrored transforms runs the same.
#pragma once

#include <cassert>
#include <optional>
#include <span>

#include "games/rts/rules/rules.hpp"
#include "grid/symmetry.hpp"

namespace tw::rts {

// An index into kNeighborOffsets.
using StepDirection = std::uint8_t;

// `step` must lead to one of the eight neighbours.
constexpr StepDirection direction_of(Coord step) {
    constexpr std::array<StepDirection, 9> kByRows = {6, 3, 7, 2, 0, 0, 5, 1, 4};
    assert(length_squared(step) == 1 || length_squared(step) == 2);
    return kByRows[(step.y + 1) * 3 + step.x + 1];
}

class TieBreaker {
public:
    explicit TieBreaker(Dihedral transform);

    Dihedral transform() const { return transform_; }

    // Lists the four sides in order of preference, and then the four diagonals. Diagonal n lies
    // between side n and the next.
    const std::array<StepDirection, kNeighborOffsets.size()>& directions() const {
        return directions_;
    }

    // Returns a key that sorts offsets by length. No two offsets have the same key.
    std::int64_t rank(Coord offset) const;

    // Returns the nearest square within `radius` that passes the test.
    template <typename Test>
    std::optional<Coord> nearest(Coord center, int radius, Test test) const {
        for (const Coord offset : disc(radius)) {
            const Coord square = center + transform_(offset);
            if (test(square)) {
                return square;
            }
        }
        return std::nullopt;
    }

    // Lists the offsets within `radius`, shortest first. The radius is at most kMaxRadius.
    static std::span<const Coord> disc(int radius);

private:
    Dihedral transform_;
    std::array<StepDirection, kNeighborOffsets.size()> directions_{};
};

}  // namespace tw::rts
