// The order in which a faction tries directions and squares.
//
// Some square must win every tie. Each faction's order is turned or flipped by lot, so that no
// compass direction is favoured, and a mirrored match with mirrored lots runs the same.
#pragma once

#include <span>

#include "games/rts/rules/rules.hpp"

namespace tw::rts {

// A place in kNeighbors.
using Way = std::uint8_t;

// Of an offset to one of the eight neighbours.
constexpr Way way_of(Square step) {
    constexpr std::array<Way, 9> kByRows = {6, 3, 7, 2, 0, 0, 5, 1, 4};
    return kByRows[(step.y + 1) * 3 + step.x + 1];
}

class Bearing {
public:
    explicit Bearing(Turn turn);

    Turn turn() const { return turn_; }

    // The four sides, and then the four corners, each between the side of its number and the next.
    const std::array<Way, kNeighbors.size()>& ways() const { return ways_; }

    // Orders offsets by length, with no two alike.
    std::int64_t rank(Square offset) const;

    // The nearest square within `radius`, at most kFarthestLook, that passes the test.
    template <typename Test>
    std::optional<Square> nearest(Square center, int radius, Test test) const {
        for (const Square offset : disc(radius)) {
            const Square square = center + turn_(offset);
            if (test(square)) {
                return square;
            }
        }
        return std::nullopt;
    }

    // The offsets within `radius`, shortest first.
    static std::span<const Square> disc(int radius);

private:
    Turn turn_;
    std::array<Way, kNeighbors.size()> ways_{};
};

}  // namespace tw::rts
