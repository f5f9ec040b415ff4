// The only user of Eigen. Ratings must be the same bytes on every processor, so it may not sum in
// vector registers, and it solves for one vector at a time: work on whole matrices is split by the
// size of the cache. Its namespace is renamed, lest a user's program link to this configuration.
#define EIGEN_DONT_VECTORIZE
#define Eigen tilewright_eigen  // NOLINT(readability-identifier-naming)

#include "arena/ratings.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

#include <Eigen/Cholesky>

namespace tw {
namespace {

constexpr int kMostIterations = 200;
constexpr double kTolerance = 1e-8;

// Newton's method can overshoot, so a step changes no pair's lead by more log odds than this.
constexpr double kLongestStep = 1;

// A pair's games with its share of the virtual draws.
struct PairEdge {
    int first;
    int second;
    double games;
    double points;
    double virtual_draws;
};

std::vector<PairEdge> edges_of(int bot_count, const Samples& samples, double prior_draws) {
    const std::vector<HeadToHead> pairs = head_to_head_totals(samples);
    std::vector<double> games(bot_count);
    for (const HeadToHead& pair : pairs) {
        games[pair.first] += pair.games();
        games[pair.second] += pair.games();
    }
    std::vector<PairEdge> edges;
    for (const HeadToHead& pair : pairs) {
        const double share = (1 / games[pair.first] + 1 / games[pair.second]) / 2;
        const double draws = prior_draws * pair.games() * share;
        edges.push_back(
            {pair.first, pair.second, pair.games() + draws, pair.points() + draws / 2, draws});
    }
    return edges;
}

// Returns for each bot the lowest bot that it reaches along edges where leads(edge, forwards).
template <typename Leads>
std::vector<int> lowest_reached(int bot_count, std::span<const PairEdge> edges, Leads leads) {
    std::vector<int> lowest(bot_count);
    std::iota(lowest.begin(), lowest.end(), 0);
    for (std::vector<int> before; before != lowest;) {
        before = lowest;
        for (const PairEdge& edge : edges) {
            if (leads(edge, true)) {
                lowest[edge.first] = std::min(lowest[edge.first], lowest[edge.second]);
            }
            if (leads(edge, false)) {
                lowest[edge.second] = std::min(lowest[edge.second], lowest[edge.first]);
            }
        }
    }
    return lowest;
}

// The fit is finite only if, however a group is split, each side took points from the other.
void require_finite(std::span<const PairEdge> edges, const std::vector<int>& groups) {
    for (const bool reversed : {false, true}) {
        const auto took_points = [reversed](const PairEdge& edge, bool forwards) {
            return forwards != reversed ? edge.points > 0 : edge.points < edge.games;
        };
        if (lowest_reached(static_cast<int>(groups.size()), edges, took_points) != groups) {
            fail(
                "some bots never dropped a point to the others, so their lead is infinite; "
                "use a --prior above 0");
        }
    }
}

class BradleyTerryFit {
public:
    BradleyTerryFit(std::vector<PairEdge> edges, std::vector<int> groups)
        : edges_(std::move(edges)), groups_(std::move(groups)), strengths_(groups_.size()) {
        for (int iteration = 0; newton_step() > kTolerance; ++iteration) {
            if (iteration == kMostIterations) {
                fail(
                    "the ratings do not settle, since some leads are nearly infinite; raise "
                    "--prior");
            }
        }
        factors_.compute(hessian());
    }

    double elo(int bot) const { return kEloPerLogOdds * strengths_[bot]; }

    // The lowest bot of the same group.
    int group_root(int bot) const { return groups_[bot]; }

    // A row of the inverse Hessian: how much a point more for each bot would move this one.
    Eigen::VectorXd sensitivity(int bot) const {
        return factors_.solve(Eigen::VectorXd::Unit(size(), bot));
    }

    // Half the 95% interval, in Elo, of a rating or a lead that has this sensitivity. It is the
    // sandwich estimate: a sample's influence on the fit is the inverse Hessian times its residual,
    // and the variance is the sum of the squares of those influences.
    double error(const Eigen::VectorXd& inverse_row, const Samples& samples) const {
        const auto leverage = [&](int first, int second) {
            return inverse_row(first) - inverse_row(second);
        };
        double variance = 0;
        for (const auto& [sample, times] : samples) {
            double influence = 0;
            for (const HeadToHead& pair : sample) {
                const double expected = pair.games() * win_probability(pair.first, pair.second);
                influence += leverage(pair.first, pair.second) * (pair.points() - expected);
            }
            variance += static_cast<double>(times) * influence * influence;
        }
        // Virtual draws scatter as half wins and half losses, so no interval is ever empty.
        for (const PairEdge& edge : edges_) {
            const double win = win_probability(edge.first, edge.second);
            const double scatter = (win * win + (1 - win) * (1 - win)) / 2;
            variance +=
                edge.virtual_draws * scatter * std::pow(leverage(edge.first, edge.second), 2);
        }
        return kZ95 * kEloPerLogOdds * std::sqrt(variance);
    }

private:
    int size() const { return static_cast<int>(groups_.size()); }

    double win_probability(int first, int second) const {
        return 1 / (1 + std::exp(strengths_[second] - strengths_[first]));
    }

    // No game decides the mean of a group, so 1 is added within each group to fix it.
    Eigen::MatrixXd hessian() const {
        Eigen::MatrixXd matrix(size(), size());
        for (int row = 0; row < size(); ++row) {
            for (int column = 0; column < size(); ++column) {
                matrix(row, column) = groups_[row] == groups_[column] ? 1 : 0;
            }
        }
        for (const PairEdge& edge : edges_) {
            const double win = win_probability(edge.first, edge.second);
            const double weight = edge.games * win * (1 - win);
            matrix(edge.first, edge.first) += weight;
            matrix(edge.second, edge.second) += weight;
            matrix(edge.first, edge.second) -= weight;
            matrix(edge.second, edge.first) -= weight;
        }
        return matrix;
    }

    // Takes one step of Newton's method, and returns its length.
    double newton_step() {
        Eigen::VectorXd gradient = Eigen::VectorXd::Zero(size());
        for (const PairEdge& edge : edges_) {
            const double surplus =
                edge.points - edge.games * win_probability(edge.first, edge.second);
            gradient[edge.first] += surplus;
            gradient[edge.second] -= surplus;
        }
        const Eigen::VectorXd step = hessian().ldlt().solve(gradient);
        double longest = 0;
        for (const PairEdge& edge : edges_) {
            longest = std::max(longest, std::abs(step[edge.first] - step[edge.second]));
        }
        for (int bot = 0; bot < size(); ++bot) {
            strengths_[bot] += step[bot] * kLongestStep / std::max(longest, kLongestStep);
        }
        return longest;
    }

    std::vector<PairEdge> edges_;
    std::vector<int> groups_;
    std::vector<double> strengths_;  // In log odds.
    Eigen::LDLT<Eigen::MatrixXd> factors_;
};

BradleyTerryFit fit_of(int bot_count, const Samples& samples, double prior_draws) {
    assert(prior_draws >= 0);
    std::vector<PairEdge> edges = edges_of(bot_count, samples, prior_draws);
    std::vector<int> group_roots = lowest_reached(
        bot_count, edges, [](const PairEdge& /*edge*/, bool /*forwards*/) { return true; });
    require_finite(edges, group_roots);
    return {std::move(edges), std::move(group_roots)};
}

}  // namespace

std::vector<Rating> fit_ratings(int bot_count, const Samples& samples, double prior_draws,
                                std::optional<RatingAnchor> anchor) {
    const BradleyTerryFit fit = fit_of(bot_count, samples, prior_draws);
    std::vector<Rating> ratings;
    ratings.reserve(bot_count);
    int group_count = 0;
    for (int bot = 0; bot < bot_count; ++bot) {
        const int root = fit.group_root(bot);
        double elo = fit.elo(bot);
        Eigen::VectorXd sensitivity = fit.sensitivity(bot);
        if (anchor && fit.group_root(anchor->bot) == root) {
            elo = elo - fit.elo(anchor->bot) + anchor->elo;
            sensitivity -= fit.sensitivity(anchor->bot);
        }
        ratings.push_back({elo, fit.error(sensitivity, samples),
                           root == bot ? ++group_count : ratings[root].group});
    }
    return ratings;
}

std::vector<Estimate> fit_leads(int bot_count, const Samples& samples, double prior_draws,
                                std::span<const std::pair<int, int>> pairs) {
    const BradleyTerryFit fit = fit_of(bot_count, samples, prior_draws);
    std::vector<Estimate> leads;
    for (const auto& [bot, other] : pairs) {
        const double error = fit.error(fit.sensitivity(bot) - fit.sensitivity(other), samples);
        leads.push_back(Rating{fit.elo(bot) - fit.elo(other), error}.estimate());
    }
    return leads;
}

RatingModel rating_model(int bot_count, std::span<const HeadToHead> pairs) {
    const double draws = 1.0 / bot_count;
    std::vector<PairEdge> edges;
    for (const HeadToHead& pair : pairs) {
        edges.push_back(
            {pair.first, pair.second, pair.games() + draws, pair.points() + draws / 2, draws});
    }
    const BradleyTerryFit fit(std::move(edges), std::vector<int>(bot_count));
    // This much of the inverse comes from what the Hessian has added to fix the mean.
    const double of_the_mean = 1.0 / bot_count / bot_count;
    RatingModel model;
    for (int bot = 0; bot < bot_count; ++bot) {
        const Eigen::VectorXd row =
            (fit.sensitivity(bot).array() - of_the_mean) * kEloPerLogOdds * kEloPerLogOdds;
        model.elos.push_back(fit.elo(bot));
        model.covariances.emplace_back(row.begin(), row.end());
    }
    return model;
}

}  // namespace tw
