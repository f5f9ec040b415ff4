#include "games/rts/rules/pathfinder.hpp"

namespace tw::rts {

void Pathfinder::begin(const Quest& quest) {
    if (++search_ == 0) {
        std::ranges::fill(nodes_.all(), Node{});
        search_ = 1;
    }
    from_ = quest.from;
    end_ = quest.from;
    nodes_[from_] = {.search = search_};
    const int estimate = cost_to(quest.toward, from_);
    queue_.clear(estimate);
    queue_.push(nodes_.extent().spot(from_), estimate);
}

void Pathfinder::write_route(Route& route) const {
    route.clear();
    for (Square square = end_; square != from_; square = square - kNeighbors[route.back()]) {
        route.push_back(nodes_[square].entered_by);
    }
}

}  // namespace tw::rts
