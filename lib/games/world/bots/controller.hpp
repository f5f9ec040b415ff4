// What plays a seat from inside: a built-in bot, or a script.
#pragma once

#include <memory>

#include "games/world/rules/play.hpp"
#include "json/archive.hpp"

namespace tw::world {

class Controller {
public:
    virtual ~Controller() = default;

    // Before every tick.
    virtual Intent think(const Play& play, const Hero& hero) = 0;

    virtual void archive(Archive& archive) = 0;
};

// Walks about and presses every key.
std::unique_ptr<Controller> random_player(Random random);

struct ExplorerProfile {
    bool collect = true;  // Other things than keys.
    bool fight = true;
};

// Visits every area and floor that it can get to, talks to everyone, and then leaves.
std::unique_ptr<Controller> explorer(const Realm& realm, const ExplorerProfile& profile);

}  // namespace tw::world
