#include "arena/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "arena/elo.hpp"
#include "arena/matrix.hpp"

namespace tw {
namespace {

constexpr int kMostIterations = 200;
constexpr double kSettled = 1e-8;

// In log odds, for the lead within any pair. Newton's method can overshoot when one is lopsided.
constexpr double kLongestStep = 1;

// A pair's games with its share of the virtual draws.
struct Link {
    int first;
    int second;
    double games;
    double points;
    double virtual_draws;
};

std::vector<Link> links_of(int bot_count, const Samples& samples, double prior_draws) {
    const std::vector<Meeting> meetings = total_meetings(samples);
    std::vector<double> games(bot_count);
    for (const Meeting& meeting : meetings) {
        games[meeting.first] += meeting.games();
        games[meeting.second] += meeting.games();
    }
    std::vector<Link> links;
    for (const Meeting& meeting : meetings) {
        const double share = (1 / games[meeting.first] + 1 / games[meeting.second]) / 2;
        const double draws = prior_draws * meeting.games() * share;
        links.push_back({meeting.first, meeting.second, meeting.games() + draws,
                         meeting.points() + draws / 2, draws});
    }
    return links;
}

// For each bot, the lowest number that can be reached from it along links for which
// leads(link, forwards) holds.
template <typename Leads>
std::vector<int> lowest_reached(int bot_count, std::span<const Link> links, Leads leads) {
    std::vector<int> lowest(bot_count);
    std::iota(lowest.begin(), lowest.end(), 0);
    for (std::vector<int> before; before != lowest;) {
        before = lowest;
        for (const Link& link : links) {
            if (leads(link, true)) {
                lowest[link.first] = std::min(lowest[link.first], lowest[link.second]);
            }
            if (leads(link, false)) {
                lowest[link.second] = std::min(lowest[link.second], lowest[link.first]);
            }
        }
    }
    return lowest;
}

// The fit is finite only if, however a group is split, each side took points from the other.
void require_finite(std::span<const Link> links, const std::vector<int>& groups) {
    for (const bool reversed : {false, true}) {
        const auto took_points = [reversed](const Link& link, bool forwards) {
            return forwards != reversed ? link.points > 0 : link.points < link.games;
        };
        if (lowest_reached(static_cast<int>(groups.size()), links, took_points) != groups) {
            fail(
                "some bots never dropped a point to the others, so their lead is infinite; "
                "use a --prior above 0");
        }
    }
}

class Fit {
public:
    Fit(std::vector<Link> links, std::vector<int> groups)
        : links_(std::move(links)), groups_(std::move(groups)), strengths_(groups_.size()) {
        for (int iteration = 0; improve() > kSettled; ++iteration) {
            if (iteration == kMostIterations) {
                fail(
                    "the ratings do not settle, since some leads are nearly infinite; raise "
                    "--prior");
            }
        }
    }

    double strength(int bot) const { return strengths_[bot]; }

    // The sandwich estimate: each sample pulls the fit by the inverse curvature times its
    // residual, and the variance is the sum of the squares of those pulls.
    std::vector<double> variances(const Samples& samples) const {
        const SquareMatrix inverse = curvature().inverse();
        std::vector<double> variances(size());
        for (int bot = 0; bot < size(); ++bot) {
            const auto leverage = [&](int first, int second) {
                return inverse.at(bot, first) - inverse.at(bot, second);
            };
            for (const auto& [sample, times] : samples) {
                double pull = 0;
                for (const Meeting& meeting : sample) {
                    const double expected = meeting.games() * chance(meeting.first, meeting.second);
                    pull += leverage(meeting.first, meeting.second) * (meeting.points() - expected);
                }
                variances[bot] += static_cast<double>(times) * pull * pull;
            }
            // Virtual draws scatter as half wins and half losses, so no interval is ever empty.
            for (const Link& link : links_) {
                const double win = chance(link.first, link.second);
                const double scatter = (win * win + (1 - win) * (1 - win)) / 2;
                variances[bot] +=
                    link.virtual_draws * scatter * std::pow(leverage(link.first, link.second), 2);
            }
        }
        return variances;
    }

private:
    int size() const { return static_cast<int>(groups_.size()); }

    double chance(int first, int second) const {
        return 1 / (1 + std::exp(strengths_[second] - strengths_[first]));
    }

    // Of the likelihood. Adding 1 within each group pins its mean, which no game decides.
    SquareMatrix curvature() const {
        SquareMatrix matrix(size());
        for (int row = 0; row < size(); ++row) {
            for (int column = 0; column < size(); ++column) {
                matrix.at(row, column) = groups_[row] == groups_[column] ? 1 : 0;
            }
        }
        for (const Link& link : links_) {
            const double win = chance(link.first, link.second);
            const double weight = link.games * win * (1 - win);
            matrix.at(link.first, link.first) += weight;
            matrix.at(link.second, link.second) += weight;
            matrix.at(link.first, link.second) -= weight;
            matrix.at(link.second, link.first) -= weight;
        }
        return matrix;
    }

    // One step of Newton's method. Returns its length.
    double improve() {
        std::vector<double> slope(size());
        for (const Link& link : links_) {
            const double surplus = link.points - link.games * chance(link.first, link.second);
            slope[link.first] += surplus;
            slope[link.second] -= surplus;
        }
        const std::vector<double> step = curvature().inverse().times(slope);
        double longest = 0;
        for (const Link& link : links_) {
            longest = std::max(longest, std::abs(step[link.first] - step[link.second]));
        }
        for (int bot = 0; bot < size(); ++bot) {
            strengths_[bot] += step[bot] * kLongestStep / std::max(longest, kLongestStep);
        }
        return longest;
    }

    std::vector<Link> links_;
    std::vector<int> groups_;
    std::vector<double> strengths_;  // In log odds.
};

}  // namespace

std::vector<Rating> fit_ratings(int bot_count, const Samples& samples, double prior_draws) {
    const std::vector<Link> links = links_of(bot_count, samples, prior_draws);
    const std::vector<int> founders = lowest_reached(
        bot_count, links, [](const Link& /*link*/, bool /*forwards*/) { return true; });
    require_finite(links, founders);
    const Fit fit(links, founders);
    const std::vector<double> variances = fit.variances(samples);
    std::vector<Rating> ratings;
    ratings.reserve(bot_count);
    int group_count = 0;
    for (int bot = 0; bot < bot_count; ++bot) {
        ratings.push_back({kEloPerLogOdds * fit.strength(bot),
                           kZ95 * kEloPerLogOdds * std::sqrt(variances[bot]),
                           founders[bot] == bot ? ++group_count : ratings[founders[bot]].group});
    }
    return ratings;
}

}  // namespace tw
