// The walking distance to each square of a map, in orthogonal steps.
#pragma once

#include <span>

#include "games/rts/map/land.hpp"

namespace tw::rts {

class DistanceMap {
public:
    static constexpr int kUnreachable = 1 << 30;

    // Measures from the nearest of `from`, for at most `max_steps`. It crosses every terrain up to
    // `last_passable` in the order of the enum.
    DistanceMap(const Land& land, std::span<const Coord> from, TerrainKind last_passable,
                int max_steps);
    DistanceMap(const Land& land, Coord from, TerrainKind last_passable = TerrainKind::Tunnel,
                int max_steps = kUnreachable)
        : DistanceMap(land, std::span(&from, 1), last_passable, max_steps) {}

    bool reaches(Coord square) const { return steps_[square] >= 0; }

    // Returns kUnreachable for a square that was not reached.
    int steps(Coord square) const { return reaches(square) ? steps_[square] : kUnreachable; }

    // Returns the distance to the nearest of the square's four neighbours.
    int steps_beside(Coord square) const;

    // Lists the squares that were reached, nearest first.
    std::span<const PlaneIndex> reached() const { return reached_; }

    // Returns the part of reached() whose distances lie between the bounds, inclusive.
    std::span<const PlaneIndex> reached_between(int fewest, int most) const;

private:
    Plane<int> steps_;
    std::vector<PlaneIndex> reached_;
};

}  // namespace tw::rts
