// Plays whole matches in which some seats may be outside bots, and checks before a batch of them.
#pragma once

#include "outside/outside_bots.hpp"

namespace tw {

struct OutsideMatch {
    Result result;
    std::vector<SeatInput> inputs;  // Of the outside seats alone.
    std::vector<SeatReport> reports;
    Transcript transcript;
};

// Without an outside bot this costs no more than play(). A match in which a bot failed while we
// were suspended is played again.
OutsideMatch play_supervised(const Game& game, const Settings& user_rules, const Fixture& fixture,
                             const BotLimits& limits);

// Starts the bot once, in the first seat of `fixture`, before a long run depends on it. Fails if it
// cannot be started. If it starts but does not get ready, `on_failure` is told what it did.
SeatReport try_starting(const Bot& bot, const Game& game, const Settings& user_rules,
                        Fixture fixture, const BotLimits& limits, const Warn& on_failure);

// Returns how many matches to play at once: as asked, or else so many that every outside bot has a
// core. Raises the limit on open files to suit.
int concurrent_matches(std::optional<int> asked, int outside_seats);

}  // namespace tw
