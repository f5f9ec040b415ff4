// A* over eight neighbours. A diagonal step needs open ground on both sides of it.
#pragma once

#include <limits>

#include "games/rts/map/bucket_queue.hpp"
#include "games/rts/rules/pieces.hpp"

namespace tw::rts {

// 17/12 is the square root of two to within 0.2%.
constexpr int kSideCost = 12;
constexpr int kDiagonalCost = 17;

// What a square costs beyond the step onto it, up to kSideCost * 3. One that costs anything is to
// be dug, and is entered only across a side, so that a tunnel can be walked.
using Toll = int;
constexpr Toll kClosed = -1;

// With nothing in the way.
inline int cost_to(Block block, Square from) {
    const int across = std::max({block.low.x - from.x, from.x - block.high.x, 0});
    const int down = std::max({block.low.y - from.y, from.y - block.high.y, 0});
    return kSideCost * std::max(across, down) +
           (kDiagonalCost - kSideCost) * std::min(across, down);
}

struct Quest {
    static constexpr int kUnlimited = std::numeric_limits<int>::max();

    Square from;
    Block toward;                // Where the goals are expected.
    int most_cost = kUnlimited;  // Of a route.
};

class Pathfinder {
public:
    explicit Pathfinder(const Extent& extent) : nodes_(extent) {}

    // Finds the cheapest way to a square for which is_goal(square) holds. If there is none, it is
    // false, and ends on the square that came nearest.
    template <typename TollOf, typename IsGoal>
    bool search(const Quest& quest, const Bearing& bearing, TollOf toll_of, IsGoal is_goal) {
        const Extent& extent = nodes_.extent();
        begin(quest);
        int nearest = Quest::kUnlimited;
        while (!queue_.empty() && queue_.next_cost() <= quest.most_cost) {
            const Spot spot = queue_.pop();
            if (std::exchange(nodes_[spot].is_settled, true)) {
                continue;
            }
            const Square square = extent.square(spot);
            const int left = queue_.cost() - nodes_[spot].cost;
            if (is_goal(square)) {
                end_ = square;
                return true;
            }
            if (left < nearest) {
                nearest = left;
                end_ = square;
            }
            expand(spot, square, quest.toward, bearing, toll_of);
        }
        return false;
    }

    // These three tell of the last search.
    Square end() const { return end_; }
    int cost() const { return nodes_[end_].cost; }
    void write_route(Route& route) const;

private:
    struct Node {
        int cost = 0;
        std::uint16_t search = 0;  // The rest is stale unless this is the current one.
        Way entered_by = 0;
        bool is_settled = false;
    };

    void begin(const Quest& quest);

    template <typename TollOf>
    void expand(Spot spot, Square square, Block toward, const Bearing& bearing, TollOf toll_of) {
        const Extent& extent = nodes_.extent();
        const int cost = nodes_[spot].cost;
        const auto reach = [&](Way way, Spot next, int total) {
            Node& node = nodes_[next];
            if (node.search != search_ || total < node.cost) {
                node = {total, search_, way, false};
                queue_.push(next, total + cost_to(toward, square + kNeighbors[way]));
            }
        };
        std::array<bool, kSides.size()> is_open{};
        for (std::size_t side = 0; side < kSides.size(); ++side) {
            const Way way = bearing.ways()[side];
            const Spot next = spot + extent.shift(kNeighbors[way]);
            const Toll toll = toll_of(next);
            is_open[side] = toll == 0;
            if (toll != kClosed) {
                reach(way, next, cost + kSideCost + toll);
            }
        }
        for (std::size_t side = 0; side < kSides.size(); ++side) {
            const Way way = bearing.ways()[kSides.size() + side];
            const Spot next = spot + extent.shift(kNeighbors[way]);
            if (is_open[side] && is_open[(side + 1) % kSides.size()] && toll_of(next) == 0) {
                reach(way, next, cost + kDiagonalCost);
            }
        }
    }

    Plane<Node> nodes_;
    BucketQueue queue_;
    std::uint16_t search_ = 0;
    Square from_;
    Square end_;
};

}  // namespace tw::rts
