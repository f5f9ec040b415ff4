#include "web/digest.hpp"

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

std::int64_t best_rank(const Finish& finish) {
    return std::ranges::min(finish.players, {}, &Finish::Player::rank).rank;
}

int sides_ranked(const Finish& finish, std::int64_t rank) {
    std::set<std::string> teams;
    int loners = 0;
    for (const Finish::Player& player : finish.players) {
        if (player.rank == rank && player.team.empty()) {
            ++loners;
        } else if (player.rank == rank) {
            teams.insert(player.team);
        }
    }
    return loners + static_cast<int>(teams.size());
}

bool has_failure(const Finish& finish) {
    return std::ranges::count(finish.players, Status::Ok, &Finish::Player::status) <
           std::ssize(finish.players);
}

}  // namespace

void Digest::add(const Finish& finish) {
    tally_.add(finish);
    ++ends_[finish.end];
    note_points(finish);
    if (has_failure(finish)) {
        note_failures(finish);
    } else {
        note_extremes(finish);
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

std::optional<Digest::Checkpoint> Digest::checkpoint() const {
    if (tally_.bots().size() > kMostBotsInHistory || total_meetings(tally_.samples()).empty()) {
        return std::nullopt;
    }
    return Checkpoint{tally_.matches(), standings_of(tally_).rows,
                      test_ ? sprt_state(test_->test, tally_, test_->bot, test_->against).llr : 0};
}

std::vector<Digest::Checkpoint> Digest::history() const {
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

void Digest::note_points(const Finish& finish) {
    const std::int64_t best = best_rank(finish);
    const int firsts = sides_ranked(finish, best);
    const bool has_room = maps_.size() < kMostMaps || maps_.contains(finish.map);
    MapRecord& map = maps_[has_room ? finish.map : "(all other maps)"];
    map.ticks.add(static_cast<double>(finish.ticks));
    map.draws += firsts > 1 ? 1 : 0;
    seats_.resize(std::max(seats_.size(), finish.players.size()));
    for (std::size_t seat = 0; seat < finish.players.size(); ++seat) {
        const Finish::Player& player = finish.players[seat];
        for (Points* total : {&seats_[seat][player.bot], &map.bots[player.bot]}) {
            total->points += player.rank == best ? 1.0 / firsts : 0;
            ++total->matches;
        }
    }
}

void Digest::note_failures(const Finish& finish) {
    if (!first_failed_) {
        first_failed_ = finish;
    }
    for (const Finish::Player& player : finish.players) {
        if (player.status != Status::Ok && failures_.size() < kMostFailures &&
            failure_counts_[{player.bot, player.status}]++ < kFailuresOfAKind) {
            failures_.push_back({finish.match, player});
        }
    }
}

void Digest::note_extremes(const Finish& finish) {
    if (!shortest_ || finish.ticks < shortest_->ticks) {
        shortest_ = finish;
    }
    if (!longest_ || finish.ticks > longest_->ticks) {
        longest_ = finish;
    }
    const std::int64_t best = best_rank(finish);
    for (const Finish::Player& winner : finish.players) {
        for (const Finish::Player& loser : finish.players) {
            if (winner.rank == best && loser.rank > best) {
                first_wins_.try_emplace({winner.bot, loser.bot}, finish);
            }
        }
    }
}

std::vector<Digest::Notable> Digest::notable(const Standings& standings) const {
    std::map<std::string, Rating> ratings;
    for (const Standings::Row& row : standings.rows) {
        ratings[row.bot] = row.rating;
    }
    std::multimap<double, Notable, std::greater<>> upsets;
    for (const auto& [bots, finish] : first_wins_) {
        const auto& [winner, loser] = bots;
        const double gap = ratings[loser].elo - ratings[winner].elo;
        if (gap >= 1) {
            upsets.emplace(gap, Notable{fmt::format("Upset: {} beat {}, {:.0f} Elo above it",
                                                    winner, loser, gap),
                                        finish});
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
    for (const auto& [why, finish] : {std::pair("Shortest", shortest_),
                                      {"Longest", longest_},
                                      {"First failure", first_failed_}}) {
        if (finish) {
            all.push_back({why, *finish});
        }
    }
    return all;
}

}  // namespace tw
