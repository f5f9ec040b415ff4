#include "games/rts/rules/pathfinder.hpp"

namespace tw::rts {

void Pathfinder::begin(const PathRequest& request, const TieBreaker& tie_breaker) {
    search_ -= kOneSearch;
    directions_ = tie_breaker.directions();
    std::ranges::transform(directions_, shifts_.begin(), [&](StepDirection direction) {
        return nodes_.layout().shift(kNeighborOffsets[direction]);
    });
    from_ = request.from;
    end_ = request.from;
    nodes_[from_] = search_;
    const int estimate = octile_cost(request.goal_bounds, from_);
    queue_.clear(estimate);
    queue_.push(nodes_.layout().index_of(from_), estimate);
}

void Pathfinder::write_route(Route& route) const {
    route.clear();
    for (Coord square = end_; square != from_; square = square - kNeighborOffsets[route.back()]) {
        route.push_back(static_cast<StepDirection>(nodes_[square] & kDirectionMask));
    }
}

}  // namespace tw::rts
