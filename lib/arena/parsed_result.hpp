// The parts of a match's result that ratings and reports need. It may come from any game.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/result.hpp"

namespace tw {

constexpr int kMaxBots = 500;

struct ParsedResult {
    struct Player {
        std::string bot;
        std::int64_t rank = 1;
        std::string team;  // As JSON; empty outside team games.
        Status status = Status::Ok;
        std::vector<std::pair<std::string, double>> stats;  // Those that are numbers.
        std::string reason;                                 // Why the bot forfeited.
        std::string error_tail;

        bool forfeited() const { return status != Status::Ok; }
        bool is_teammate_of(const Player& other) const {
            return !team.empty() && team == other.team;
        }
    };

    // A result may lack all but its players.
    std::vector<Player> players;
    std::optional<std::int64_t> match;
    std::optional<std::int64_t> block;
    std::optional<std::int64_t> round;  // See Tournament::states_rounds.
    std::optional<Seed> seed;
    std::int64_t ticks = 0;
    std::string game;
    std::string map;
    std::string rules;  // As JSON; empty if none was changed.
    std::string end;
    std::string hash;

    // Whether it is known to come from `botarena run`, whose blocks have one match for each seat.
    bool is_scheduled = false;

    int input = 0;  // Which of the inputs of read_results held its run.
};

// Reads a result's JSON, and fails if it is not one. Messages count lines from `line`.
ParsedResult parse_result(std::string_view text, std::int64_t line = 1);

}  // namespace tw
