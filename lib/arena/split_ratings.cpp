#include "arena/split_ratings.hpp"

#include <cmath>

namespace tw {
namespace {

// A bot's games against opponents whose ratings are taken as known. It also has virtual draws
// against its own overall rating.
struct Performance {
    const Samples& matches;
    std::span<const Rating> ratings;
    int bot;
    double prior_draws;

    // Sums over the matches, for a bot of some rating.
    struct Surplus {
        double points = 0;  // Beyond those expected.
        double squares = 0;
        double slope = 0;  // How fast the expected points grow with the log odds.
    };

    Surplus surplus_at(double elo) const {
        const double level = expected_score(elo - ratings[bot].elo);
        Surplus total{prior_draws * (0.5 - level),
                      prior_draws * (level * level + (1 - level) * (1 - level)) / 2,
                      prior_draws * level * (1 - level)};
        for (const auto& [match, count] : matches) {
            const auto times = static_cast<double>(count);
            double points = 0;
            for (const HeadToHead& pair : match) {
                const double win = expected_score(elo - ratings[pair.second].elo);
                points += pair.points() - pair.games() * win;
                total.slope += times * pair.games() * win * (1 - win);
            }
            total.points += times * points;
            total.squares += times * points * points;
        }
        return total;
    }

    // Bisects for the rating at which the bot took as many points as expected.
    Rating rating() const {
        constexpr double kFirstStep = 2048;
        constexpr int kSteps = 40;
        double elo = ratings[bot].elo;
        for (int step = 0; step < kSteps; ++step) {
            elo += std::copysign(std::ldexp(kFirstStep, -step), surplus_at(elo).points);
        }
        const Surplus surplus = surplus_at(elo);
        return {elo, kZ95 * kEloPerLogOdds * std::sqrt(surplus.squares) / surplus.slope,
                ratings[bot].group};
    }
};

}  // namespace

void SplitRatings::add(const ParsedResult& result, const std::string& map) {
    constexpr std::size_t kMostParts = 10'000;
    if (by_ == SplitBy::Map) {
        maps_[map].add(result);
        if (maps_.size() > kMostParts) {
            fail("the results name more than {}, which is too many to rate apart",
                 count_of(kMostParts, "map"));
        }
        return;
    }
    seats_.resize(std::max(seats_.size(), result.players.size()));
    for (std::size_t seat = 0; seat < result.players.size(); ++seat) {
        const ParsedResult::Player& player = result.players[seat];
        const int bot = whole_.find_bot(player.bot).value_or(0);
        Sample match;
        for (const ParsedResult::Player& other : result.players) {
            if (other.bot != player.bot && !other.is_teammate_of(player)) {
                match.push_back({bot, whole_.find_bot(other.bot).value_or(0)});
                match.back().add(player.rank, other.rank);
            }
        }
        if (!match.empty()) {
            ++seats_[seat][bot][match];
        }
    }
}

void SplitRatings::add_parts(Standings& standings, const RatingOptions& options) const {
    standings.split_by = name_of(kSplits, by_);
    for (const auto& [map, tally] : maps_) {
        standings.parts.push_back({map, rows_of(tally, options)});
    }
    for (const std::map<int, Samples>& games : seats_) {
        standings.parts.push_back({std::to_string(standings.parts.size() + 1),
                                   seat_rows(games, standings, options.prior_draws)});
    }
    std::erase_if(standings.parts, [](const Standings::Part& part) { return part.rows.empty(); });
}

std::vector<Standings::Row> SplitRatings::seat_rows(const std::map<int, Samples>& games,
                                                    const Standings& standings,
                                                    double prior_draws) const {
    std::vector<Rating> ratings(standings.rows.size());
    for (const Standings::Row& row : standings.rows) {
        ratings[whole_.find_bot(row.bot).value_or(0)] = row.rating;
    }
    std::vector<Standings::Row> rows;
    for (const auto& [bot, matches] : games) {
        Standings::Row row{standings.names[bot],
                           Performance{matches, ratings, bot, prior_draws}.rating()};
        for (const auto& [match, times] : matches) {
            row.totals.matches += times;
        }
        for (const HeadToHead& pair : head_to_head_totals(matches)) {
            row.points += pair.points();
            row.games += pair.games();
        }
        if (prior_draws == 0 && (row.points == 0 || row.points == row.games)) {
            fail("{} won or lost all its games in one seat; use a --prior above 0", quote(row.bot));
        }
        rows.push_back(std::move(row));
    }
    sort_rows(rows);
    return rows;
}

}  // namespace tw
