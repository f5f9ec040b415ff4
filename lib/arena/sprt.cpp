#include "arena/sprt.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace tw {
namespace {

constexpr double kEqualScore = 0.5;

// Beyond these, no distribution of a block's scores fits the hypothesis.
constexpr double kLargestNormalizedBound = 200;
constexpr double kLargestLogisticBound = 1000;

// The scores that a sample can have, and how often each occurred.
struct ScoreCounts {
    std::vector<double> scores;
    std::vector<double> counts;
    double total = 0;
    double games_each = 0;
};

// A score that never occurred gets a tiny count, so that a hypothesis can put weight on it.
ScoreCounts count_scores(std::span<const PairScore> pair_scores) {
    constexpr double kPseudoCount = 1e-3;
    std::map<double, double> by_score;
    double games = 0;
    double samples = 0;
    for (const PairScore& seen : pair_scores) {
        by_score[seen.points / seen.games] += seen.times;
        games += seen.times * seen.games;
        samples += seen.times;
    }
    ScoreCounts tallied{.games_each = games / samples};
    const int half_points = 2 * static_cast<int>(std::lround(tallied.games_each));
    for (int scored = 0; scored <= half_points; ++scored) {
        by_score.try_emplace(static_cast<double>(scored) / half_points, 0);
    }
    for (const auto& [score, count] : by_score) {
        tallied.scores.push_back(score);
        tallied.total += tallied.counts.emplace_back(count > 0 ? count : kPseudoCount);
    }
    return tallied;
}

// The most likely distribution under which the mean of `values` is zero; nothing if they all have
// one sign.
std::optional<std::vector<double>> constrained_fit(const ScoreCounts& seen,
                                                   std::span<const double> values) {
    constexpr int kHalvings = 64;
    const auto [least, greatest] = std::ranges::minmax(values);
    if (least >= 0 || greatest <= 0) {
        return std::nullopt;
    }
    double low = -1 / greatest;
    double high = -1 / least;
    std::vector<double> probabilities(values.size());
    for (int halving = 0; halving < kHalvings; ++halving) {
        const double multiplier = std::midpoint(low, high);
        double mean = 0;
        for (std::size_t index = 0; index < values.size(); ++index) {
            probabilities[index] =
                seen.counts[index] / seen.total / (1 + multiplier * values[index]);
            mean += probabilities[index] * values[index];
        }
        (mean > 0 ? low : high) = multiplier;
    }
    return probabilities;
}

std::vector<double> fit_logistic(const ScoreCounts& seen, double elo) {
    std::vector<double> excess = seen.scores;
    for (double& value : excess) {
        value -= expected_score(elo);
    }
    return constrained_fit(seen, excess).value_or(std::vector<double>());
}

// The condition that (mean - 1/2) / deviation = `lead`, made linear around the given chances.
std::vector<double> linear_condition(std::span<const double> scores,
                                     std::span<const double> probabilities, double lead) {
    const double mean =
        std::inner_product(scores.begin(), scores.end(), probabilities.begin(), 0.0);
    double variance = 0;
    for (std::size_t index = 0; index < scores.size(); ++index) {
        variance += probabilities[index] * std::pow(scores[index] - mean, 2);
    }
    std::vector<double> values(scores.begin(), scores.end());
    for (double& value : values) {
        const double spread = (variance + std::pow(value - mean, 2)) / std::sqrt(variance);
        value -= kEqualScore + lead * spread / 2;
    }
    return values;
}

std::vector<double> fit_normalized(const ScoreCounts& seen, double elo) {
    constexpr int kMostRounds = 30;
    constexpr double kConverged = 1e-9;
    const double lead = std::sqrt(seen.games_each) * elo / kNormalizedEloPerDeviation;
    std::vector<double> probabilities(seen.scores.size(),
                                      1 / static_cast<double>(seen.scores.size()));
    for (int round = 0; round < kMostRounds; ++round) {
        const auto next = constrained_fit(seen, linear_condition(seen.scores, probabilities, lead));
        if (!next) {
            return round == 0 ? std::vector<double>() : probabilities;
        }
        const auto is_near = [](double one, double other) {
            return std::abs(one - other) < kConverged;
        };
        if (std::ranges::equal(std::exchange(probabilities, *next), *next, is_near)) {
            break;
        }
    }
    return probabilities;
}

}  // namespace

Sprt Sprt::read(JsonView json) {
    const auto bound = [](JsonView elo) {
        return elo.number(-kLargestLogisticBound, kLargestLogisticBound);
    };
    const Sprt test{bound(json["elo0"]), bound(json["elo1"]),
                    json["model"].choice(kSprtModels, "model"), json["alpha"].number(0, 1),
                    json["beta"].number(0, 1)};
    json.locate([&] { test.check(); });
    return test;
}

Json Sprt::json() const {
    return Json::object({{"elo0", elo0},
                         {"elo1", elo1},
                         {"model", name_of(kSprtModels, model)},
                         {"alpha", alpha},
                         {"beta", beta}});
}

void Sprt::check() const {
    const double largest =
        model == SprtModel::Normalized ? kLargestNormalizedBound : kLargestLogisticBound;
    if (elo0 >= elo1) {
        fail("ELO0 must be less than ELO1");
    }
    if (elo0 < -largest || elo1 > largest) {
        fail("{} bounds go from {} to {}", name_of(kSprtModels, model), -largest, largest);
    }
    if (alpha <= 0 || beta <= 0 || alpha + beta >= 1) {
        fail("alpha and beta must be above 0, and less than 1 together");
    }
}

double Sprt::lower_bound() const {
    return std::log(beta) - std::log1p(-alpha);
}

double Sprt::upper_bound() const {
    return std::log1p(-beta) - std::log(alpha);
}

double Sprt::log_likelihood_ratio(std::span<const PairScore> pair_scores) const {
    if (pair_scores.empty()) {
        return 0;
    }
    const ScoreCounts seen = count_scores(pair_scores);
    const auto fit = model == SprtModel::Normalized ? fit_normalized : fit_logistic;
    const std::vector<double> under_h0 = fit(seen, elo0);
    const std::vector<double> under_h1 = fit(seen, elo1);
    if (under_h0.empty() || under_h1.empty()) {
        fail("the SPRT's bounds are too large for blocks of this size; choose smaller ones");
    }
    double ratio = 0;
    for (std::size_t index = 0; index < seen.counts.size(); ++index) {
        ratio += seen.counts[index] * std::log(under_h1[index] / under_h0[index]);
    }
    return ratio;
}

std::string SprtState::text() const {
    const std::string conclusion =
        decision == SprtDecision::Continue
            ? "no decision yet"
            : fmt::format("{} accepted, the lead is {}", name_of(kSprtDecisions, decision),
                          decision == SprtDecision::H1 ? fmt::format("more than {}", test.elo0)
                                                       : fmt::format("less than {}", test.elo1));
    return fmt::format(
        "SPRT of {} against {}, {} Elo {} or {}\nLLR {:.2f} ({:.2f} to {:.2f}): {}\n",
        printable(bot), printable(against), name_of(kSprtModels, test.model), test.elo0, test.elo1,
        llr, test.lower_bound(), test.upper_bound(), conclusion);
}

SprtState sprt_state(const Sprt& test, const Tally& tally, const std::string& bot,
                     const std::string& against) {
    const int own = tally.find_bot(bot).value_or(-1);
    const int other = tally.find_bot(against).value_or(-1);
    std::vector<PairScore> pair_scores =
        pair_scores_of(tally.samples(Tally::Blocks::Finished))[std::minmax(own, other)];
    for (PairScore& seen : pair_scores) {
        seen.points = own < other ? seen.points : seen.games - seen.points;
    }
    const double llr = test.log_likelihood_ratio(pair_scores);
    return {test, bot, against, llr,
            llr >= test.upper_bound()   ? SprtDecision::H1
            : llr <= test.lower_bound() ? SprtDecision::H0
                                        : SprtDecision::Continue};
}

}  // namespace tw
