// simbattle's work: the same bots play a number of matches on each of a stream of maps.
#pragma once

#include "cli/games.hpp"
#include "cli/streams.hpp"
#include "outside/limits.hpp"

namespace tw::cli {

struct BatchFlags {
    Streams streams;
    std::optional<std::string> map;
    std::int64_t matches = 1;
    std::string script;
    BotLimits limits;
    bool summary = false;
    bool print_rules = false;
};

void run_batch(const Game& game, const PlayFlags& play_flags, const BatchFlags& flags);

}  // namespace tw::cli
