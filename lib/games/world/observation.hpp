// What an outside bot is told. It sees the area that its player is in, and nothing of the others.
#pragma once

#include "games/world/rules/play.hpp"

namespace tw::world {

Json briefing_json(const Realm& realm);

// Remembers what one seat has been told of the cells, so that only changes are sent.
class Observer {
public:
    Json observe(const Play& play, const Hero& hero);

private:
    int zone_ = kNotFound;
    Ground::Changes changes_;
};

}  // namespace tw::world
