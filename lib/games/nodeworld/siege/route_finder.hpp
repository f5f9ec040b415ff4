// Finds the cheapest ways for ground units to come within range of their targets. One search from
// each target serves all who go for it, spreads only as far as it is asked, and holds until a
// building falls. It is a Dijkstra search tuned for speed, whose tie-breaks are part of the rules.
#pragma once

#include <cstdint>
#include <vector>

#include "games/nodeworld/base/geometry.hpp"
#include "grid/plane.hpp"

namespace tw::nodeworld {

class RouteFinder {
public:
    // `bounds` are the tiles on which units may stand. Round them `field` must have a border, which
    // spares searches a test of bounds. A free tile costs 1, and a built one `breach_cost`.
    RouteFinder(const PlaneLayout& field, const Rect& bounds, int breach_cost);

    void add_building(const Rect& footprint) { set_cost(footprint, breach_cost_); }
    void remove_building(const Rect& footprint) { set_cost(footprint, 1); }

    // The next tile on the way from `from`, which must be out of range. It may hold a building.
    Coord first_step(Coord from, const Rect& target, int range);

private:
    using Cost = std::uint16_t;

    // Tiles enter in order of cost, so two plain queues do the work of a heap.
    struct Queue {
        std::vector<std::int16_t> tiles;
        int head = 0;
        int tail = 0;
    };

    struct Search {
        Rect target;
        int range = 0;
        std::vector<Cost> totals;  // From each tile to the target, or 0 if not yet reached.
        Queue free;
        Queue built;
    };

    void set_cost(const Rect& footprint, Cost cost);
    Search& search_for(const Rect& target, int range);
    void enqueue(Search& search, int tile, int onward) const;
    void expand_to(Search& search, int goal) const;

    PlaneLayout field_;
    Rect bounds_;
    Cost breach_cost_;
    std::vector<Cost> costs_;
    std::vector<Cost> initial_totals_;
    std::vector<Search> searches_;
    int valid_searches_ = 0;  // The searches after these are kept only for their memory.
};

}  // namespace tw::nodeworld
