#include "games/rts/rules/pathfinder.hpp"

namespace tw::rts {

void Pathfinder::begin(const PathRequest& request, const TieBreaker& tie_breaker) {
    raise_base();
    if (tie_breaker.directions()[0] != directions_[0] ||
        tie_breaker.directions()[1] != directions_[1]) {
        set_directions(tie_breaker);  // Two sides fix the order of the rest.
    }
    const auto range = [](int low, int high, PerDirection steps) {
        return GoalRange{static_cast<std::int16_t>(low) - steps,
                         static_cast<std::int16_t>(high) - steps};
    };
    const Rect goal = request.goal_bounds;
    goal_columns_ = range(goal.low.x, goal.high.x, across_);
    goal_rows_ = range(goal.low.y, goal.high.y, down_);
    from_ = nodes_.layout().index_of(request.from);
    nodes_[from_] = base_;
    const int estimate = octile_cost(goal, request.from);
    queue_.clear(estimate);
    queue_.push({from_, base_, ~0U}, estimate);
}

// The last search queued nothing beyond the queue's window. The nodes of one search span less than
// an eighth of their type's range, even on the largest map.
void Pathfinder::raise_base() {
    base_ += (queue_.cost() + BucketQueue<Visit>::kWindow + 1) << kDirectionBits;
    if (base_ > std::numeric_limits<Node>::max() / 2) {
        std::ranges::fill(nodes_.all(), 0);
        base_ = 1U << kDirectionBits;
    }
}

void Pathfinder::set_directions(const TieBreaker& tie_breaker) {
    directions_ = tie_breaker.directions();
    for (unsigned direction = 0; direction < kDirectionCount; ++direction) {
        const Coord step = kNeighborOffsets[directions_[direction]];
        shifts_[direction] = nodes_.layout().shift(step);
        across_[direction] = static_cast<std::int16_t>(step.x);
        down_[direction] = static_cast<std::int16_t>(step.y);
    }
}

void Pathfinder::write_route(Route& route) const {
    route.clear();
    for (PlaneIndex index = end_; index != from_;) {
        const Node direction = nodes_[index] & kDirectionMask;
        index -= shifts_[direction];
        route.push_back(directions_[direction]);
    }
}

}  // namespace tw::rts
