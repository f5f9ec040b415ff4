// Picks matches by who played them, where, and how they ended.
#pragma once

#include "arena/parsed_result.hpp"

namespace tw {

enum class MatchEnding : std::uint8_t { Any, Won, Lost, Drawn, Failed };

// How a player fared against another, or else against the best of the other sides.
MatchEnding ending_for(const ParsedResult::Player& player, const ParsedResult& result,
                       const ParsedResult::Player* against = nullptr);

// A member that is empty lets every match through.
struct MatchFilter {
    std::string bot;
    std::string against;
    std::string map;
    MatchEnding ending = MatchEnding::Any;  // For `bot`, or without one for any player.

    // `map_label` is what PoolLabels calls the result's map.
    bool admits(const ParsedResult& result, const std::string& map_label) const;
};

// The players by seat, with their ranks and failures: "new (2, timeout), old (1)".
std::string players_text(const ParsedResult& result);

}  // namespace tw
