#include "arena/match_filter.hpp"

#include <algorithm>
#include <limits>

#include "core/ranges.hpp"

namespace tw {

MatchEnding ending_for(const ParsedResult::Player& player, const ParsedResult& result,
                       const ParsedResult::Player* against) {
    std::int64_t best = std::numeric_limits<std::int64_t>::max();
    for (const ParsedResult::Player& other : result.players) {
        const bool is_rival = against != nullptr
                                  ? &other == against
                                  : &other != &player && !other.is_teammate_of(player);
        best = is_rival ? std::min(best, other.rank) : best;
    }
    return player.rank < best    ? MatchEnding::Won
           : player.rank == best ? MatchEnding::Drawn
                                 : MatchEnding::Lost;
}

bool MatchFilter::admits(const ParsedResult& result, const std::string& map_label) const {
    const auto* opponent = find_or_null(result.players, against, &ParsedResult::Player::bot);
    if ((!map.empty() && !equal_ignoring_case(map, result.map) && map != map_label) ||
        (!against.empty() && opponent == nullptr)) {
        return false;
    }
    return std::ranges::any_of(result.players, [&](const ParsedResult::Player& player) {
        if (&player == opponent || (!bot.empty() && player.bot != bot)) {
            return false;
        }
        return ending == MatchEnding::Failed
                   ? player.forfeited()
                   : ending == MatchEnding::Any || ending == ending_for(player, result, opponent);
    });
}

std::string players_text(const ParsedResult& result) {
    const auto text_of = [](const ParsedResult::Player& player) {
        return player.forfeited() ? fmt::format("{} ({}, {})", player.bot, player.rank,
                                                name_of(kStatuses, player.status))
                                  : fmt::format("{} ({})", player.bot, player.rank);
    };
    return join(map_to_vector(result.players, text_of), ", ");
}

}  // namespace tw
