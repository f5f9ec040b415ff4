// The cheapest ways for ground units to come within range of their targets. One search from each
// target serves all who go for it, spreads only as far as it is asked, and holds until a building
// falls.
#pragma once

#include <cstdint>
#include <vector>

#include "games/nodeworld/siege/field.hpp"

namespace tw::nodeworld {

class Routes {
public:
    // `breach_cost` is that of entering a built tile; a free one costs 1.
    Routes(const Field& field, int breach_cost);

    void build(const Footprint& ground) { set_cost(ground, breach_cost_); }
    void demolish(const Footprint& ground) { set_cost(ground, 1); }

    // `from` must be out of range.
    Spot first_step(Spot from, const Footprint& target, int range);

private:
    using Cost = std::uint16_t;

    // Tiles enter in order of cost, so two plain queues do the work of a heap.
    struct Queue {
        std::vector<std::int16_t> tiles;
        int head = 0;
        int tail = 0;
    };

    struct Search {
        Footprint target;
        int range = 0;
        std::vector<Cost> totals;  // Of entering a tile and going on; 0 until it is reached.
        Queue free;
        Queue built;
    };

    void set_cost(const Footprint& ground, Cost cost);
    Search& search_for(const Footprint& target, int range);
    void reach(Search& search, int tile, int onward) const;
    void spread(Search& search, int goal) const;

    Field field_;
    Cost breach_cost_;
    std::vector<Cost> costs_;
    std::vector<Cost> blank_totals_;
    std::vector<Search> searches_;  // Those from `valid_` on are kept only for their memory.
    int valid_ = 0;
};

}  // namespace tw::nodeworld
