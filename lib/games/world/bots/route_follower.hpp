// Walking to a place and aiming a weapon, for bots and scripts alike.
#pragma once

#include "games/world/rules/state.hpp"
#include "json/archive.hpp"

namespace tw::world {

class RouteFollower {
public:
    // Starts a search from where the player stands.
    RouteFinder& search(const WorldState& state, const PlayerState& player) {
        finder_.begin(state.cells_of(player), state.rules().movement, player.at);
        return finder_;
    }

    // Starts to follow the route to the goal that the search returned last.
    void take_route() { route_ = finder_.route(); }

    bool has_route() const { return !route_.empty(); }
    // Returns the input for the next step, of which there must be one.
    PlayerInput step();
    void stop() { route_.clear(); }

    void archive(Archive& archive);

private:
    RouteFinder finder_;
    std::vector<RouteStep> route_;
};

// Returns the way to face from `from` for the held item to hit the NPC, or None if there is none.
Direction aim_at(const WorldState& state, const PlayerState& player, const Position& from, int npc);

}  // namespace tw::world
