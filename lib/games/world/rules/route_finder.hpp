// Finds where a player can get to within an area, and how.
//
// It searches breadth first over whole steps along the axes, with the game's own collision test, so
// every route can be walked at one step a tick. It does not use the shared breadth_first because it
// must pause at each goal, and because the bots spend most of their time here.
#pragma once

#include "games/world/rules/cell_map.hpp"

namespace tw::world {

// The first four have the same values as in Direction.
enum class RouteStep : std::uint8_t { Up, Right, Down, Left, Upstairs };

// No player farther than this from a portal stands on it.
constexpr Fixed kPortalRange = 8 * kCell;

class RouteFinder {
public:
    // Starts a new search without goals. The cell map must outlive it.
    void begin(const CellMap& cell_map, const MovementRules& movement, const Position& from);

    // Defines goal number `goal` as the positions within `range` of `around` that `suits` accepts.
    template <typename Suits>
    void add_goal(int goal, const Position& around, Fixed range, Suits suits) {
        for (const int node : nodes_near(around, range)) {
            if (suits(position_of(node))) {
                add_mark(node, goal);
            }
        }
    }

    void add_floor_goal(int goal, int floor);

    // Returns the nearest goal that it has not yet returned. No goal may be added after this.
    std::optional<int> next_goal();

    // Returns the steps to the goal that was returned last. The first step is at the back.
    std::vector<RouteStep> route() const;

private:
    std::vector<int> nodes_near(const Position& around, Fixed range) const;
    Position position_of(int node) const;
    void add_mark(int node, int goal);
    std::optional<int> new_goal_at(int node);
    void spread_from(int node);
    int step_of(RouteStep move) const;

    const CellMap* cell_map_ = nullptr;
    MovementRules movement_;
    Position corner_;  // The position of node 0.
    int columns_ = 0;
    int rows_ = 0;
    std::vector<std::uint8_t> states_;  // By node: how it was reached, and whether it is marked.
    std::vector<int> queue_;
    std::size_t next_ = 0;
    std::vector<std::pair<int, int>> marks_;  // Nodes, or floors as -1, -2, ..., and their goals.
    bool marks_sorted_ = false;
    std::vector<bool> awaited_;  // By goal: added, and not yet returned.
    int awaited_count_ = 0;
};

}  // namespace tw::world
