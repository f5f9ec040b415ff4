// What ratings and reports need of one result, of our games or any other.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/result.hpp"

namespace tw {

constexpr int kMaxBots = 500;

struct Finish {
    struct Player {
        std::string bot;
        std::int64_t rank = 1;
        std::string team;  // As JSON; empty outside team games.
        Status status = Status::Ok;
        std::vector<std::pair<std::string, double>> stats;  // Those that are numbers.
        std::string reason;                                 // For a status other than Ok.
        std::string error_tail;

        bool operator==(const Player&) const = default;
    };

    // A result may lack all but its players.
    std::vector<Player> players;
    std::optional<std::int64_t> match;
    std::optional<std::int64_t> block;
    std::optional<Seed> seed;
    std::int64_t ticks = 0;
    std::string game;
    std::string map;
    std::string rules;  // As JSON; empty if none was changed.
    std::string end;
    std::string hash;

    // Known to come from `botarena run`, whose blocks have one match for each seat.
    bool is_scheduled = false;

    bool operator==(const Finish&) const = default;
};

// From a result's JSON. Errors count lines from `line`.
Finish parse_finish(std::string_view text, std::int64_t line = 1);

}  // namespace tw
