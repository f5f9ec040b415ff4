#include "web/run_statistics.hpp"

#include <algorithm>
#include <set>

namespace tw {
namespace {

constexpr std::size_t kMostCheckpoints = 60;
constexpr std::size_t kMostBotsInHistory = 64;
constexpr std::size_t kMostMaps = 200;
constexpr int kFailuresOfAKind = 3;
constexpr std::size_t kMostFailures = 60;
constexpr std::size_t kMostUpsets = 3;

std::int64_t best_rank(const ParsedResult& result) {
    return std::ranges::min(result.players, {}, &ParsedResult::Player::rank).rank;
}

int sides_ranked(const ParsedResult& result, std::int64_t rank) {
    std::set<std::string> teams;
    int solo_players = 0;
    for (const ParsedResult::Player& player : result.players) {
        if (player.rank == rank && player.team.empty()) {
            ++solo_players;
        } else if (player.rank == rank) {
            teams.insert(player.team);
        }
    }
    return solo_players + static_cast<int>(teams.size());
}

bool has_failure(const ParsedResult& result) {
    return std::ranges::any_of(result.players, &ParsedResult::Player::forfeited);
}

}  // namespace

void RunStatistics::add(const ParsedResult& result) {
    tally_.add(result);
    ++ends_[result.end];
    note_points(result);
    if (has_failure(result)) {
        note_failures(result);
    } else {
        note_extremes(result);
    }
    if (tally_.matches() % stride_ != 0) {
        return;
    }
    if (std::optional<Checkpoint> now = checkpoint()) {
        history_.push_back(std::move(*now));
    }
    if (tally_.matches() / stride_ == kMostCheckpoints) {
        stride_ *= 2;
        std::erase_if(history_,
                      [this](const Checkpoint& one) { return one.matches % stride_ != 0; });
    }
}

std::optional<RunStatistics::Checkpoint> RunStatistics::checkpoint() const {
    if (tally_.bots().size() > kMostBotsInHistory ||
        head_to_head_totals(tally_.samples()).empty()) {
        return std::nullopt;
    }
    return Checkpoint{tally_.matches(), standings_of(tally_).rows,
                      test_ ? sprt_state(test_->test, tally_, test_->bot, test_->against).llr : 0};
}

std::vector<RunStatistics::Checkpoint> RunStatistics::history() const {
    std::vector<Checkpoint> all = history_;
    std::optional<Checkpoint> last = checkpoint();
    if (!last) {
        return {};
    }
    if (all.empty() || all.back().matches < last->matches) {
        all.push_back(std::move(*last));
    }
    return all;
}

void RunStatistics::note_points(const ParsedResult& result) {
    const std::int64_t best = best_rank(result);
    const int firsts = sides_ranked(result, best);
    const bool has_room = maps_.size() < kMostMaps || maps_.contains(result.map);
    MapRecord& map = maps_[has_room ? result.map : "(all other maps)"];
    map.ticks.add(static_cast<double>(result.ticks));
    map.draws += firsts > 1 ? 1 : 0;
    seats_.resize(std::max(seats_.size(), result.players.size()));
    for (std::size_t seat = 0; seat < result.players.size(); ++seat) {
        const ParsedResult::Player& player = result.players[seat];
        for (Points* total : {&seats_[seat][player.bot], &map.bots[player.bot]}) {
            total->points += player.rank == best ? 1.0 / firsts : 0;
            ++total->matches;
        }
    }
}

void RunStatistics::note_failures(const ParsedResult& result) {
    if (!first_failed_) {
        first_failed_ = result;
    }
    for (const ParsedResult::Player& player : result.players) {
        if (player.forfeited() && failures_.size() < kMostFailures &&
            failure_counts_[{player.bot, player.status}]++ < kFailuresOfAKind) {
            failures_.push_back({result.match, player});
        }
    }
}

void RunStatistics::note_extremes(const ParsedResult& result) {
    if (!shortest_ || result.ticks < shortest_->ticks) {
        shortest_ = result;
    }
    if (!longest_ || result.ticks > longest_->ticks) {
        longest_ = result;
    }
    const std::int64_t best = best_rank(result);
    for (const ParsedResult::Player& winner : result.players) {
        for (const ParsedResult::Player& loser : result.players) {
            if (winner.rank == best && loser.rank > best) {
                first_wins_.try_emplace({winner.bot, loser.bot}, result);
            }
        }
    }
}

std::vector<RunStatistics::Notable> RunStatistics::notable(const Standings& standings) const {
    std::map<std::string, Rating> ratings;
    for (const Standings::Row& row : standings.rows) {
        ratings[row.bot] = row.rating;
    }
    std::multimap<double, Notable, std::greater<>> upsets;
    for (const auto& [bots, result] : first_wins_) {
        const auto& [winner, loser] = bots;
        const double gap = ratings[loser].elo - ratings[winner].elo;
        if (gap >= 1) {
            upsets.emplace(gap, Notable{fmt::format("Upset: {} beat {}, {:.0f} Elo above it",
                                                    winner, loser, gap),
                                        result});
        }
        if (upsets.size() > kMostUpsets) {
            upsets.erase(std::prev(upsets.end()));
        }
    }
    std::vector<Notable> all;
    all.reserve(upsets.size());
    for (const auto& [gap, upset] : upsets) {
        all.push_back(upset);
    }
    for (const auto& [why, result] : {std::pair("Shortest", shortest_),
                                      {"Longest", longest_},
                                      {"First failure", first_failed_}}) {
        if (result) {
            all.push_back({why, *result});
        }
    }
    return all;
}

}  // namespace tw
