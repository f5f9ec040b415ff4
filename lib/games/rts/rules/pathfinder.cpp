#include "games/rts/rules/pathfinder.hpp"

namespace tw::rts {

void Pathfinder::begin(const Quest& quest, const Bearing& bearing) {
    search_ -= kOneSearch;
    ways_ = bearing.ways();
    std::ranges::transform(ways_, shifts_.begin(),
                           [&](Way way) { return nodes_.extent().shift(kNeighbors[way]); });
    from_ = quest.from;
    end_ = quest.from;
    nodes_[from_] = search_;
    const int estimate = cost_to(quest.toward, from_);
    queue_.clear(estimate);
    queue_.push(nodes_.extent().spot(from_), estimate);
}

void Pathfinder::write_route(Route& route) const {
    route.clear();
    for (Square square = end_; square != from_; square = square - kNeighbors[route.back()]) {
        route.push_back(static_cast<Way>(nodes_[square] & kWayMask));
    }
}

}  // namespace tw::rts
