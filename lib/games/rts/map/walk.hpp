// How far each square of a map is on foot, in steps across sides.
#pragma once

#include "games/rts/map/land.hpp"

namespace tw::rts {

class Walk {
public:
    static constexpr int kNoWay = 1 << 30;

    // Through whatever ground comes no later than `hardest` in the enum, for so many steps.
    Walk(const Land& land, Square from, Ground hardest = Ground::Tunnel, int most_steps = kNoWay);

    // From whichever of several squares is nearest.
    Walk(const Land& land, std::span<const Square> from, Ground hardest, int most_steps);

    bool reaches(Square square) const { return steps_[square] >= 0; }

    // kNoWay if the walk does not get there.
    int steps(Square square) const { return reaches(square) ? steps_[square] : kNoWay; }

    // The steps to stand side by side with the square.
    int steps_beside(Square square) const;

    // Nearest first.
    std::span<const Spot> reached() const { return reached_; }

    // Those of reached() that are so many steps away.
    std::span<const Spot> reached_between(int fewest, int most) const;

private:
    Plane<int> steps_;
    std::vector<Spot> reached_;
};

}  // namespace tw::rts
