#include "web/run_statistics.hpp"

#include <algorithm>
#include <set>

#include "arena/match_filter.hpp"

namespace tw {
namespace {

constexpr std::size_t kMostCheckpoints = 60;
constexpr std::size_t kMostBotsInHistory = 64;
constexpr std::size_t kMostMaps = 200;
constexpr int kFailuresOfAKind = 3;
constexpr std::size_t kMostFailures = 60;
constexpr std::size_t kMostUpsets = 3;
constexpr std::size_t kSampledLosses = 8;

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
    note_losses(result);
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
        (options_.anchor && !options_.anchor_in(tally_))) {
        return std::nullopt;
    }
    std::vector<Standings::Row> rows = rows_of(tally_, options_);
    if (rows.empty()) {
        return std::nullopt;
    }
    return Checkpoint{tally_.matches(), std::move(rows),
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
            failures_.push_back({id_of(result), player});
        }
    }
}

void RunStatistics::note_losses(const ParsedResult& result) {
    const ParsedResult::Player& winner =
        *std::ranges::min_element(result.players, {}, &ParsedResult::Player::rank);
    const std::uint64_t lot = Random(result.seed.value_or(0), result.match.value_or(0)).next();
    for (const ParsedResult::Player& player : result.players) {
        if (ending_for(player, result) != MatchEnding::Lost) {
            continue;
        }
        Losses& losses = losses_[player.bot];
        ++losses.count;
        ++losses.winners[winner.bot];
        if (losses.sample.size() < kSampledLosses || lot < losses.sample.rbegin()->first) {
            losses.sample.emplace(lot, result);
        }
        if (losses.sample.size() > kSampledLosses) {
            losses.sample.erase(std::prev(losses.sample.end()));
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
    if (shortest_ && longest_ && shortest_->ticks < longest_->ticks) {
        all.insert(all.end(), {{"Shortest", *shortest_}, {"Longest", *longest_}});
    }
    if (first_failed_) {
        all.push_back({"First failure", *first_failed_});
    }
    return all;
}

}  // namespace tw
