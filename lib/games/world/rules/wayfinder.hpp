// Finds where a player can get to within an area, and how.
//
// It searches the places that whole steps along the axes lead to, with the game's own test of
// whether a player fits. So every route that it finds can be walked, one move a tick.
#pragma once

#include "games/world/rules/ground.hpp"

namespace tw::world {

// The first four are as in Direction.
enum class Move : std::uint8_t { Up, Right, Down, Left, Upstairs };

// No player farther than this from a portal stands on it.
constexpr Fixed kPortalRange = 8 * kCell;

class Wayfinder {
public:
    // Starts a search. The ground must outlive it.
    void begin(const Ground& ground, const Gait& gait, const Place& from);

    // Makes a goal of the places within `range` of `around` that `suits` accepts.
    template <typename Suits>
    void mark(int goal, const Place& around, Fixed range, Suits suits) {
        for (const int node : nodes_near(around, range)) {
            if (suits(place_of(node))) {
                add_mark(node, goal);
            }
        }
    }

    void mark(int goal, const Place& around, Fixed range) {
        mark(goal, around, range, [](const Place& /*place*/) { return true; });
    }

    void mark(int goal, const Portal& portal) {
        mark(goal, portal.at, kPortalRange, [&](const Place& at) { return portal.is_under(at); });
    }

    void mark_floor(int goal, int floor);

    // Once all are marked: the nearest goal that has not been given yet.
    std::optional<int> next_goal();

    // To the goal that was given last. The first move is at the back.
    std::vector<Move> route() const;

private:
    std::vector<int> nodes_near(const Place& around, Fixed range) const;
    Place place_of(int node) const;
    void add_mark(int node, int goal);
    std::optional<int> new_goal_at(int node);
    void spread_from(int node);
    int step_of(Move move) const;

    const Ground* ground_ = nullptr;
    Gait gait_;
    Place corner_;  // Of node 0.
    int columns_ = 0;
    int rows_ = 0;
    std::vector<std::uint8_t> states_;  // By node: how it was reached, and whether it is marked.
    std::vector<int> queue_;
    std::size_t next_ = 0;
    std::vector<std::pair<int, int>> marks_;  // Nodes, or floors as -1, -2, ..., and their goals.
    bool marks_sorted_ = false;
    std::vector<bool> awaited_;  // By goal: marked, and not given yet.
    int awaited_count_ = 0;
};

}  // namespace tw::world
