// The arguments from which Python makes a match or a vector of them, checked.
#pragma once

#include <memory>
#include <vector>

#include "sim/play.hpp"

namespace tw::python {

// Reads a seed. Null gives a fresh one.
Seed read_seed(const Json& json);

struct MatchRequest {
    // `json` has the members game, map, seed, bots and rules, of which all but the first may be
    // null. If `given_map` is not null, it is played in place of a built-in map.
    MatchRequest(JsonView json, const Project* given_map);

    const Game& game;
    Settings rules;
    std::shared_ptr<const std::vector<Bot>> bots;  // The fixture points into them.
    Fixture fixture;
};

}  // namespace tw::python
