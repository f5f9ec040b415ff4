#include "games/nodeworld/siege/routes.hpp"

#include <limits>

namespace tw::nodeworld {

Routes::Routes(const Field& field, int breach_cost)
    : field_(field),
      breach_cost_(static_cast<Cost>(breach_cost)),
      costs_(field.size(), 1),
      blank_totals_(field.size(), std::numeric_limits<Cost>::max()) {
    const Footprint& bounds = field.bounds();
    for (int y = bounds.first.y; y <= bounds.last.y; ++y) {
        std::fill_n(blank_totals_.begin() + field.index({bounds.first.x, y}), bounds.width(), 0);
    }
}

void Routes::set_cost(const Footprint& ground, Cost cost) {
    ground.for_each_spot([&](Spot spot) { costs_[field_.index(spot)] = cost; });
    valid_ = 0;
}

inline void Routes::reach(Search& search, int tile, int onward) const {
    search.totals[tile] = static_cast<Cost>(onward + costs_[tile]);
    Queue& queue = costs_[tile] == 1 ? search.free : search.built;
    queue.tiles[queue.tail++] = static_cast<std::int16_t>(tile);
}

Routes::Search& Routes::search_for(const Footprint& target, int range) {
    for (int index = 0; index < valid_; ++index) {
        if (searches_[index].target == target && searches_[index].range == range) {
            return searches_[index];
        }
    }
    Search& search = valid_ < std::ssize(searches_) ? searches_[valid_] : searches_.emplace_back();
    ++valid_;
    search.target = target;
    search.range = range;
    search.totals = blank_totals_;
    for (Queue* queue : {&search.free, &search.built}) {
        queue->tiles.resize(field_.size());
        queue->head = 0;
        queue->tail = 0;
    }
    target.widened(range).within(field_.bounds()).for_each_spot([&](Spot spot) {
        if (target.distance_squared_to(spot) <= squared(range)) {
            reach(search, field_.index(spot), 0);
        }
    });
    return search;
}

void Routes::spread(Search& search, int goal) const {
    const auto least = [&](const Queue& queue) -> int {
        return queue.head < queue.tail ? search.totals[queue.tiles[queue.head]]
                                       : std::numeric_limits<int>::max();
    };
    while (search.totals[goal] == 0) {
        Queue& queue = least(search.free) <= least(search.built) ? search.free : search.built;
        const int tile = queue.tiles[queue.head++];
        for (const Spot step : Field::kSteps) {
            const int next = tile + field_.offset(step);
            if (search.totals[next] == 0) {
                reach(search, next, search.totals[tile]);
            }
        }
    }
}

Spot Routes::first_step(Spot from, const Footprint& target, int range) {
    Search& search = search_for(target, range);
    const int tile = field_.index(from);
    spread(search, tile);
    const int onward = search.totals[tile] - costs_[tile];
    const Spot step = *std::ranges::find_if(Field::kSteps, [&](Spot candidate) {
        return search.totals[tile + field_.offset(candidate)] == onward;
    });
    return {from.x + step.x, from.y + step.y};
}

}  // namespace tw::nodeworld
