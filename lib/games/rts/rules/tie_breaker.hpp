// Breaks ties between equally good directions and squares, for one faction.
//
// Each faction's order of preference is turned or flipped at random. No compass direction is thus
// favoured, and a mirrored match with mirrored transforms runs the same.
#pragma once

#include <optional>
#include <span>

#include "games/rts/rules/rules.hpp"
#include "games/rts/rules/steps.hpp"
#include "grid/symmetry.hpp"

namespace tw::rts {

class TieBreaker {
public:
    explicit TieBreaker(Dihedral transform);

    Dihedral transform() const { return transform_; }

    // Lists the four sides in order of preference, and then the four diagonals. Diagonal n lies
    // between side n and the next.
    const std::array<StepDirection, kNeighborOffsets.size()>& directions() const {
        return directions_;
    }

    // Renumbers the steps by their places in directions().
    StepSet in_own_order(StepSet steps) const { return own_orders_[steps]; }

    // Returns a key that sorts offsets by length. No two offsets have the same key.
    std::int64_t rank(Coord offset) const;

    // Returns the nearest square within `radius` that passes the test.
    template <typename Test>
    std::optional<Coord> nearest(Coord center, int radius, Test test) const {
        for (const Coord offset : disc(radius, transform_)) {
            const Coord square = center + offset;
            if (test(square)) {
                return square;
            }
        }
        return std::nullopt;
    }

    // Lists the offsets within `radius`, shortest first. The radius is at most kMaxRadius.
    static std::span<const Coord> disc(int radius, Dihedral transform = {});

private:
    Dihedral transform_;
    std::array<StepDirection, kNeighborOffsets.size()> directions_{};
    std::array<StepSet, 1U << kDirectionCount> own_orders_{};
};

}  // namespace tw::rts
