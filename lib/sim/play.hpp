// Plays one match of any game, from map, rules and bots to its result.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "sim/game.hpp"
#include "sim/result.hpp"

namespace tw {

// A given map, or the name of a built-in one that is generated afresh from each match's seed.
struct MapSource {
    std::string name;
    std::shared_ptr<const Project> given;
};

struct Fixture {
    MapSource map;
    std::vector<const Bot*> seats;
    Seed seed = 0;
};

// A map's own rules override the defaults, and the user's override both.
Settings rules_on(const Project& map, const Game& game, const Settings& user_rules);

// Fails as `play` would, without playing.
void check_fixture(const Game& game, const Settings& user_rules, const Fixture& fixture);

Result play(const Game& game, const Settings& user_rules, const Fixture& fixture);

}  // namespace tw
