// A* over eight neighbours. A diagonal step needs open ground on both sides of it.
#pragma once

#include <limits>

#include "games/rts/map/bucket_queue.hpp"
#include "games/rts/rules/entities.hpp"

namespace tw::rts {

// 17/12 is the square root of two to within 0.2%.
constexpr int kSideCost = 12;
constexpr int kDiagonalCost = 17;

// What entering a square costs beyond the step itself, at most kSideCost * 3. A square with an
// extra cost has to be dug, and is entered only orthogonally, so that the tunnel can be walked.
using ExtraCost = int;
constexpr ExtraCost kImpassable = -1;

// Returns the cost of walking to the rectangle with nothing in the way, which is the A* heuristic.
inline int octile_cost(Rect rect, Coord from) {
    const int across = std::max({rect.low.x - from.x, from.x - rect.high.x, 0});
    const int down = std::max({rect.low.y - from.y, from.y - rect.high.y, 0});
    return kSideCost * std::max(across, down) +
           (kDiagonalCost - kSideCost) * std::min(across, down);
}

struct PathRequest {
    static constexpr int kUnlimited = std::numeric_limits<int>::max();

    Coord from;
    Rect goal_bounds;           // The goals are expected in here.
    int max_cost = kUnlimited;  // Dearer routes are not explored.
};

class Pathfinder {
public:
    explicit Pathfinder(const PlaneLayout& layout) : nodes_(layout, kNoNode) {}

    // Finds the cheapest route to a square for which is_goal(square) holds. If there is none, it
    // returns false, and end() is the square that came nearest.
    template <typename ExtraCostOf, typename IsGoal>
    bool search(const PathRequest& request, const TieBreaker& tie_breaker,
                ExtraCostOf extra_cost_of, IsGoal is_goal) {
        begin(request, tie_breaker);
        int nearest = PathRequest::kUnlimited;
        while (!queue_.empty() && queue_.next_cost() <= request.max_cost) {
            const PlaneIndex index = queue_.pop();
            const Coord square = nodes_.layout().coord_of(index);
            const int left = octile_cost(request.goal_bounds, square);
            if (cost_of(nodes_[index]) + left != queue_.cost()) {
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
            expand(index, square, request.goal_bounds, extra_cost_of);
        }
        return false;
    }

    // Returns the nearest square within `max_steps` orthogonal steps for which is_goal(index)
    // holds. With no likely direction, this is far quicker than search(). It is not
    // breadth_first(), since it stops early and reuses its buffers.
    template <typename ExtraCostOf, typename IsGoal>
    std::optional<Coord> flood(Coord from, int max_steps, const TieBreaker& tie_breaker,
                               ExtraCostOf extra_cost_of, IsGoal is_goal) {
        begin({from, {from, from}}, tie_breaker);
        flooded_.assign(1, nodes_.layout().index_of(from));
        for (std::size_t next = 0; next < flooded_.size(); ++next) {
            const PlaneIndex index = flooded_[next];
            if (is_goal(index)) {
                return nodes_.layout().coord_of(index);
            }
            const Node further = nodes_[index] + (1U << kDirectionBits);
            for (std::size_t side = 0; side < kSideOffsets.size() && cost_of(further) <= max_steps;
                 ++side) {
                const PlaneIndex neighbor = index + shifts_[side];
                if (further < nodes_[neighbor] && extra_cost_of(neighbor) == 0) {
                    nodes_[neighbor] = further;
                    flooded_.push_back(neighbor);
                }
            }
        }
        return std::nullopt;
    }

    // These three describe the result of the last search().
    Coord end() const { return end_; }
    int cost() const { return cost_of(nodes_[end_]); }
    void write_route(Route& route) const;

private:
    // From the highest bits down, a node holds the search's number, which counts downwards, the
    // cost, and the direction of entry. One comparison thus tells whether a route is the first of
    // this search to get there, or a cheaper one.
    using Node = std::uint64_t;
    static constexpr Node kNoNode = ~Node{0};
    static constexpr int kDirectionBits = 3;
    static constexpr int kCostBits = 27;
    static constexpr Node kDirectionMask = (1U << kDirectionBits) - 1;
    static constexpr Node kOneSearch = Node{1} << (kCostBits + kDirectionBits);

    static int cost_of(Node node) { return static_cast<int>(node % kOneSearch >> kDirectionBits); }

    void begin(const PathRequest& request, const TieBreaker& tie_breaker);

    // The neighbours to queue are found without branches, which would be mispredicted.
    template <typename ExtraCostOf>
    void expand(PlaneIndex index, Coord square, Rect goal_bounds, ExtraCostOf extra_cost_of) {
        constexpr unsigned kSideCount = kSideOffsets.size();
        const Node here = nodes_[index] | kDirectionMask;
        std::array<Node, kNeighborOffsets.size()> candidates{};
        unsigned open = 0;
        unsigned passable = 0;
        unsigned cheaper = 0;
#pragma GCC unroll 8
        for (unsigned slot = 0; slot < kNeighborOffsets.size(); ++slot) {
            const PlaneIndex next = index + shifts_[slot];
            const ExtraCost extra = extra_cost_of(next);
            candidates[slot] = here + (Node(slot < kSideCount ? kSideCost + extra : kDiagonalCost)
                                       << kDirectionBits);
            open |= (extra == 0 ? 1U : 0U) << slot;
            passable |= (extra != kImpassable ? 1U : 0U) << slot;
            cheaper |= (candidates[slot] < nodes_[next] ? 1U : 0U) << slot;
        }
        constexpr unsigned kSideBits = (1U << kSideCount) - 1;
        const unsigned sides = open & kSideBits;
        const unsigned corners = sides & (sides >> 1U | sides << (kSideCount - 1));
        const unsigned allowed = (passable & kSideBits) | (open & corners << kSideCount);
        for (unsigned left = allowed & cheaper; left != 0; left &= left - 1) {
            const int slot = std::countr_zero(left);
            const PlaneIndex next = index + shifts_[slot];
            nodes_[next] = candidates[slot] - kDirectionMask + directions_[slot];
            queue_.push(next,
                        cost_of(candidates[slot]) +
                            octile_cost(goal_bounds, square + kNeighborOffsets[directions_[slot]]));
        }
    }

    Plane<Node> nodes_;
    BucketQueue queue_;
    std::vector<PlaneIndex> flooded_;
    Node search_ = kNoNode - kOneSearch + 1;
    std::array<StepDirection, kNeighborOffsets.size()> directions_{};  // In the searcher's order.
    std::array<int, kNeighborOffsets.size()> shifts_{};
    Coord from_;
    Coord end_;
};

}  // namespace tw::rts
