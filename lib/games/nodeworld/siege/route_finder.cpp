#include "games/nodeworld/siege/route_finder.hpp"

#include <cassert>
#include <limits>

namespace tw::nodeworld {

// The steps of a ground unit, in the order that breaks ties between paths.
constexpr std::array<Coord, 4> kGroundSteps = {{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

RouteFinder::RouteFinder(const PlaneLayout& field, const Rect& bounds, int breach_cost)
    : field_(field),
      bounds_(bounds),
      breach_cost_(static_cast<Cost>(breach_cost)),
      costs_(field.size(), 1),
      initial_totals_(field.size(), std::numeric_limits<Cost>::max()) {
    for (int y = bounds.low.y; y <= bounds.high.y; ++y) {
        std::fill_n(initial_totals_.begin() + field.index_of({bounds.low.x, y}), bounds.width(), 0);
    }
}

void RouteFinder::set_cost(const Rect& footprint, Cost cost) {
    footprint.for_each([&](Coord position) { costs_[field_.index_of(position)] = cost; });
    valid_searches_ = 0;
}

inline void RouteFinder::enqueue(Search& search, int tile, int onward) const {
    search.totals[tile] = static_cast<Cost>(onward + costs_[tile]);
    Queue& queue = costs_[tile] == 1 ? search.free : search.built;
    queue.tiles[queue.tail++] = static_cast<std::int16_t>(tile);
}

RouteFinder::Search& RouteFinder::search_for(const Rect& target, int range) {
    for (int index = 0; index < valid_searches_; ++index) {
        if (searches_[index].target == target && searches_[index].range == range) {
            return searches_[index];
        }
    }
    Search& search = valid_searches_ < std::ssize(searches_) ? searches_[valid_searches_]
                                                             : searches_.emplace_back();
    ++valid_searches_;
    search.target = target;
    search.range = range;
    search.totals = initial_totals_;
    for (Queue* queue : {&search.free, &search.built}) {
        queue->tiles.resize(field_.size());
        queue->head = 0;
        queue->tail = 0;
    }
    (target.grown(range) & bounds_).for_each([&](Coord position) {
        if (distance_squared(target, position) <= squared(range)) {
            enqueue(search, field_.index_of(position), 0);
        }
    });
    return search;
}

void RouteFinder::expand_to(Search& search, int goal) const {
    const auto least = [&](const Queue& queue) -> int {
        return queue.head < queue.tail ? search.totals[queue.tiles[queue.head]]
                                       : std::numeric_limits<int>::max();
    };
    while (search.totals[goal] == 0) {
        Queue& queue = least(search.free) <= least(search.built) ? search.free : search.built;
        const int tile = queue.tiles[queue.head++];
        for (const Coord step : kGroundSteps) {
            const int next = tile + field_.shift(step);
            if (search.totals[next] == 0) {
                enqueue(search, next, search.totals[tile]);
            }
        }
    }
}

Coord RouteFinder::first_step(Coord from, const Rect& target, int range) {
    assert(distance_squared(target, from) > squared(range));
    Search& search = search_for(target, range);
    const int tile = field_.index_of(from);
    expand_to(search, tile);
    const int onward = search.totals[tile] - costs_[tile];
    return from + *std::ranges::find_if(kGroundSteps, [&](Coord candidate) {
               return search.totals[tile + field_.shift(candidate)] == onward;
           });
}

}  // namespace tw::nodeworld
