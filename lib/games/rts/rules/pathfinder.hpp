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
    explicit Pathfinder(const Extent& extent) : nodes_(extent, kNoNode) {}

    // Finds the cheapest way to a square for which is_goal(square) holds. If there is none, it is
    // false, and ends on the square that came nearest.
    template <typename TollOf, typename IsGoal>
    bool search(const Quest& quest, const Bearing& bearing, TollOf toll_of, IsGoal is_goal) {
        begin(quest, bearing);
        int nearest = Quest::kUnlimited;
        while (!queue_.empty() && queue_.next_cost() <= quest.most_cost) {
            const Spot spot = queue_.pop();
            const Square square = nodes_.extent().square(spot);
            const int left = cost_to(quest.toward, square);
            if (cost_of(nodes_[spot]) + left != queue_.cost()) {
                continue;  // It was queued again by a cheaper way.
            }
            if (is_goal(square)) {
                end_ = square;
                return true;
            }
            if (left < nearest) {
                nearest = left;
                end_ = square;
            }
            expand(spot, square, quest.toward, toll_of);
        }
        return false;
    }

    // Visits the squares that can be walked to in so many steps across sides, nearest first, until
    // is_goal(spot) holds. Where no direction is likelier than another, this is far the quicker.
    template <typename TollOf, typename IsGoal>
    std::optional<Square> flood(Square from, int most_steps, const Bearing& bearing, TollOf toll_of,
                                IsGoal is_goal) {
        begin({from, {from, from}}, bearing);
        flooded_.assign(1, nodes_.extent().spot(from));
        for (std::size_t next = 0; next < flooded_.size(); ++next) {
            const Spot spot = flooded_[next];
            if (is_goal(spot)) {
                return nodes_.extent().square(spot);
            }
            const Node further = nodes_[spot] + (1U << kWayBits);
            for (std::size_t side = 0; side < kSides.size() && cost_of(further) <= most_steps;
                 ++side) {
                const Spot neighbor = spot + shifts_[side];
                if (further < nodes_[neighbor] && toll_of(neighbor) == 0) {
                    nodes_[neighbor] = further;
                    flooded_.push_back(neighbor);
                }
            }
        }
        return std::nullopt;
    }

    // These three tell of the last search.
    Square end() const { return end_; }
    int cost() const { return cost_of(nodes_[end_]); }
    void write_route(Route& route) const;

private:
    // From the highest bits down: the search, counting downwards; the cost; the way in. One
    // comparison thus tells whether a way is the first of this search to get there, or a cheaper.
    using Node = std::uint64_t;
    static constexpr Node kNoNode = ~Node{0};
    static constexpr int kWayBits = 3;
    static constexpr int kCostBits = 27;
    static constexpr Node kWayMask = (1U << kWayBits) - 1;
    static constexpr Node kOneSearch = Node{1} << (kCostBits + kWayBits);

    static int cost_of(Node node) { return static_cast<int>(node % kOneSearch >> kWayBits); }

    void begin(const Quest& quest, const Bearing& bearing);

    // Which neighbours gain is worked out without branches, which would be mispredicted.
    template <typename TollOf>
    void expand(Spot spot, Square square, Block toward, TollOf toll_of) {
        constexpr unsigned kSideCount = kSides.size();
        const Node here = nodes_[spot] | kWayMask;
        std::array<Node, kNeighbors.size()> offers{};
        unsigned open = 0;
        unsigned passable = 0;
        unsigned cheaper = 0;
#pragma GCC unroll 8
        for (unsigned turn = 0; turn < kNeighbors.size(); ++turn) {
            const Spot next = spot + shifts_[turn];
            const Toll toll = toll_of(next);
            offers[turn] =
                here + (Node(turn < kSideCount ? kSideCost + toll : kDiagonalCost) << kWayBits);
            open |= (toll == 0 ? 1U : 0U) << turn;
            passable |= (toll != kClosed ? 1U : 0U) << turn;
            cheaper |= (offers[turn] < nodes_[next] ? 1U : 0U) << turn;
        }
        constexpr unsigned kSideBits = (1U << kSideCount) - 1;
        const unsigned sides = open & kSideBits;
        const unsigned corners = sides & (sides >> 1U | sides << (kSideCount - 1));
        const unsigned allowed = (passable & kSideBits) | (open & corners << kSideCount);
        for (unsigned left = allowed & cheaper; left != 0; left &= left - 1) {
            const int turn = std::countr_zero(left);
            const Spot next = spot + shifts_[turn];
            nodes_[next] = offers[turn] - kWayMask + ways_[turn];
            queue_.push(next,
                        cost_of(offers[turn]) + cost_to(toward, square + kNeighbors[ways_[turn]]));
        }
    }

    Plane<Node> nodes_;
    BucketQueue queue_;
    std::vector<Spot> flooded_;
    Node search_ = kNoNode - kOneSearch + 1;
    std::array<Way, kNeighbors.size()> ways_{};  // In the order of the searcher's bearing.
    std::array<int, kNeighbors.size()> shifts_{};
    Square from_;
    Square end_;
};

}  // namespace tw::rts
