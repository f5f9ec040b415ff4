// Tries an outside bot in a few matches, and tells its author in plain words what is wrong with it.
#pragma once

#include "outside/outside_match.hpp"

namespace tw {

struct BotCheck {
    const Game& game;
    const Settings& rules;
    const BotLimits& limits;
    const Bot& bot;
    MapSource map;
    Seed seed;
    int seats;
    int matches;  // Against `random`, with the seats in turn. One against the usual bot follows.
};

struct BotCheckReport {
    bool passed = false;
    std::string text;
};

// Plays until the bot forfeits or the matches are done. Fails if the bot cannot be started.
BotCheckReport run_bot_check(const BotCheck& check);

}  // namespace tw
