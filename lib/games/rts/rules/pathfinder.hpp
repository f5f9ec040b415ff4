// A* over eight neighbours. A diagonal step needs open ground on both sides of it.
#pragma once

#include <limits>
#include <utility>

#include "games/rts/map/bucket_queue.hpp"
#include "games/rts/rules/world_map.hpp"

namespace tw::rts {

// 17/12 is the square root of two to within 0.2%.
constexpr int kSideCost = 12;
constexpr int kDiagonalCost = 17;
constexpr std::array<int, kDirectionCount> kStepCosts = {
    kSideCost,     kSideCost,     kSideCost,     kSideCost,
    kDiagonalCost, kDiagonalCost, kDiagonalCost, kDiagonalCost};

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
    explicit Pathfinder(const PlaneLayout& layout) : nodes_(layout), flooded_(1) {}

    // Finds the cheapest route to a square for which is_goal(square) holds. If there is none, it
    // returns false, and end() is the square that came nearest. `ground` is the WorldMap or a
    // DiggableGround.
    template <typename Ground, typename IsGoal>
    bool search(const PathRequest& request, const TieBreaker& tie_breaker, const Ground& ground,
                IsGoal is_goal) {
        begin(request, tie_breaker);
        int least_left = PathRequest::kUnlimited;
        PlaneIndex nearest = from_;
        while (!queue_.empty() && queue_.next_cost() <= request.max_cost) {
            const auto [index, node, onward] = queue_.pop();
            if (nodes_[index] != node) {
                continue;  // It was queued again by a cheaper way.
            }
            const Coord square = nodes_.layout().coord_of(index);
            if (is_goal(square)) {
                end_ = index;
                return true;
            }
            const int left = queue_.cost() - cost_of(node);
            nearest = left < least_left ? index : nearest;
            least_left = std::min(left, least_left);
            expand({index, node, onward}, tie_breaker.in_own_order(ground.steps_from(index)),
                   estimates_around(square), ground);
        }
        end_ = nearest;
        return false;
    }

    // Returns the nearest square within `max_steps` orthogonal steps for which is_goal(index)
    // holds. With no likely direction, this is far quicker than search(). It is not
    // breadth_first(), since it stops early and reuses its buffers.
    template <typename IsGoal>
    std::optional<Coord> flood(Coord from, int max_steps, const TieBreaker& tie_breaker,
                               const WorldMap& map, IsGoal is_goal) {
        begin({from, {from, from}}, tie_breaker);
        flooded_.front() = from_;
        std::size_t next = 0;
        std::size_t count = 1;
        for (int steps = 0; steps <= max_steps && next < count; ++steps) {
            flooded_.resize(std::max(flooded_.size(), count + kSideCount * (count - next)));
            for (const std::size_t ring_end = count; next < ring_end; ++next) {
                const PlaneIndex index = flooded_[next];
                if (is_goal(index)) {
                    return nodes_.layout().coord_of(index);
                }
                count = flood_sides(index, tie_breaker.in_own_order(map.steps_from(index)), count);
            }
        }
        return std::nullopt;
    }

    // These three describe the result of the last search().
    Coord end() const { return nodes_.layout().coord_of(end_); }
    int cost() const { return cost_of(nodes_[end_]); }
    void write_route(Route& route) const;

private:
    // The cost of the cheapest known route to a square, and below it the direction of the route's
    // last step. Each search adds a base above all earlier nodes, which need thus not be cleared.
    using Node = std::uint32_t;
    static constexpr int kDirectionBits = 3;
    static constexpr Node kDirectionMask = (1U << kDirectionBits) - 1;

    // A number for each direction, which the processor handles all at once.
    using PerDirection =
        std::int16_t __attribute__((vector_size(kDirectionCount * sizeof(std::int16_t))));

    // The columns or rows from which a step in each direction ends level with the goal's bounds.
    struct GoalRange {
        PerDirection low;
        PerDirection high;
    };

    struct Visit {
        PlaneIndex index;
        Node node;
        unsigned onward;  // The steps that are worth trying from there.
    };

    int cost_of(Node node) const { return static_cast<int>((node - base_) >> kDirectionBits); }

    void begin(const PathRequest& request, const TieBreaker& tie_breaker);
    void raise_base();
    void set_directions(const TieBreaker& tie_breaker);

    // Returns the octile_cost() of each neighbour.
    PerDirection estimates_around(Coord square) const {
        const auto larger = [](PerDirection one, PerDirection other) {
            return one > other ? one : other;
        };
        const auto gap = [&](const GoalRange& goal, int position) {
            const auto here = static_cast<std::int16_t>(position);
            return larger(larger(goal.low - here, here - goal.high), PerDirection{});
        };
        const PerDirection across = gap(goal_columns_, square.x);
        const PerDirection down = gap(goal_rows_, square.y);
        const PerDirection longer = larger(across, down);
        return kSideCost * longer + (kDiagonalCost - kSideCost) * (across + down - longer);
    }

    template <typename Ground>
    void expand(Visit visit, StepSet steps, PerDirection estimates, const Ground& ground) {
        const Node base = base_;
        const int cost_here = cost_of(visit.node);
        for (unsigned left = steps & visit.onward; left != 0; left &= left - 1) {
            const unsigned direction = std::countr_zero(left);
            const PlaneIndex next = visit.index + shifts_[direction];
            const int cost = cost_here + ground.extra_cost(next) + kStepCosts[direction];
            // A node of an earlier search is below the base, so it wraps round to a huge cost.
            if ((cost << kDirectionBits | kDirectionMask) < nodes_[next] - base) {
                const Node node = base + (cost << kDirectionBits | direction);
                nodes_[next] = node;
                queue_.push({next, node, onward_steps(steps, direction)},
                            cost + estimates[direction]);
            }
        }
    }

    // Appends the neighbours that are new to the flood, and returns its new size. It does not
    // branch, and reads before it writes, so that the processor need not wait for any one of them.
    std::size_t flood_sides(PlaneIndex index, StepSet steps, std::size_t count) {
        const Node mark = base_;
        std::array<PlaneIndex, kSideCount> neighbors{};
        std::array<unsigned, kSideCount> is_new{};
        for (unsigned side = 0; side < kSideCount; ++side) {
            neighbors[side] = index + shifts_[side];
            is_new[side] =
                steps >> side & unsigned{std::exchange(nodes_[neighbors[side]], mark) != mark};
        }
        for (unsigned side = 0; side < kSideCount; ++side) {
            flooded_[count] = neighbors[side];
            count += is_new[side];
        }
        return count;
    }

    Plane<Node> nodes_;
    Node base_ = 0;
    BucketQueue<Visit> queue_;
    std::vector<PlaneIndex> flooded_;
    PlaneIndex from_ = 0;
    PlaneIndex end_ = 0;

    // Within this class, directions are numbered in the searcher's order of preference.
    std::array<StepDirection, kDirectionCount> directions_{};
    std::array<int, kDirectionCount> shifts_{};
    PerDirection across_{};
    PerDirection down_{};
    GoalRange goal_columns_{};
    GoalRange goal_rows_{};
};

}  // namespace tw::rts
