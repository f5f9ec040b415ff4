// The squares of a match, and the steps that can be taken from each.
#pragma once

#include "games/rts/rules/entities.hpp"

namespace tw::rts {

class WorldMap {
public:
    // The land's buildings are left out, and their squares are dirt.
    explicit WorldMap(const Land& land);

    const PlaneLayout& layout() const { return squares_.layout(); }

    // A position is a Coord or a PlaneIndex.
    template <typename Position>
    const SquareState& operator[](Position position) const {
        return squares_[position];
    }

    // A step must end on walkable terrain, and a diagonal one needs it on both sides too.
    template <typename Position>
    StepSet steps_from(Position position) const {
        return steps_[position];
    }

    // The map is the Pathfinder's ground for an ordinary walk, on which nothing is dug.
    static int extra_cost(PlaneIndex /*index*/) { return 0; }

private:
    friend struct World;  // It tells the seats' sights of each change.

    void set(Coord square, const SquareState& state);
    void update_steps(Rect rect);

    Plane<SquareState> squares_;
    Plane<StepSet> steps_;
};

}  // namespace tw::rts
