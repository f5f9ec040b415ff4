// What an outside bot is told. It sees the area that its player is in, and nothing of the others.
#pragma once

#include "games/world/rules/state.hpp"

namespace tw::world {

// Returns what a bot is told once, before its first turn: the items of the world.
Json briefing_json(const WorldSpec& spec);

// Remembers what one seat has been told of the cells, so that only changes are sent.
class Observer {
public:
    Json observe(const WorldState& state, const PlayerState& player);

private:
    int area_ = kNotFound;
    CellMap::Changes changes_;
};

}  // namespace tw::world
