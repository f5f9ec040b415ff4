// A breadth-first search of a map in orthogonal steps, which goes only as far as it is asked to.
// A ring is the squares at one distance.
#pragma once

#include <optional>
#include <span>

#include "games/rts/map/land.hpp"

namespace tw::rts {

class RingSearch {
public:
    static constexpr int kUnlimited = 1 << 30;

    // Measures from the nearest of `from`, and crosses every terrain up to `last_passable` in the
    // order of the enum. Later changes to the land do not affect it.
    RingSearch(const Land& land, std::span<const Coord> from, TerrainKind last_passable);
    RingSearch(const Land& land, Coord from, TerrainKind last_passable = TerrainKind::Tunnel)
        : RingSearch(land, std::span(&from, 1), last_passable) {}

    // Lists the squares whose distances lie between the bounds, inclusive and nearest first. The
    // list is valid until the search goes further.
    std::span<const PlaneIndex> between(int fewest, int most);
    std::span<const PlaneIndex> within(int most) { return between(0, most); }
    std::span<const PlaneIndex> ring(int steps) { return between(steps, steps); }

    // Returns the distance to the nearest square whose index passes the test, if there is one.
    template <typename Test>
    std::optional<int> steps_to_first(Test test) {
        for (int steps = 0; !ring(steps).empty(); ++steps) {
            if (std::ranges::any_of(ring(steps), test)) {
                return steps;
            }
        }
        return std::nullopt;
    }

private:
    void add_ring();

    Plane<TerrainKind> left_;  // A square turns to Outside once the search has looked at it.
    TerrainKind last_passable_;
    std::vector<PlaneIndex> reached_;
    std::vector<std::size_t> ring_starts_;  // In `reached_`, followed by the last ring's end.
};

}  // namespace tw::rts
