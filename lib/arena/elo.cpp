#include "arena/elo.hpp"

#include <algorithm>
#include <cmath>

namespace tw {
namespace {

constexpr double kEven = 0.5;

// A clean sweep has no finite lead. It counts as if the loser had half the points of one draw.
constexpr double kLeastPoints = 0.25;

// The scatter of fewer samples than this says too little about their error.
constexpr double kFewestSamples = 20;

struct ScoreEstimate {
    double mean;
    double error;  // One standard error.
    double games;
    double samples;

    double low() const { return mean - kZ95 * error; }
    double high() const { return mean + kZ95 * error; }
    bool is_usable() const {
        return samples >= kFewestSamples && error > 0 && low() > 0 && high() < 1;
    }
};

// The sum of the squared differences between the samples' points and those that a score predicts.
double squares_about(double score, std::span<const PairScore> pair_scores) {
    double squares = 0;
    for (const PairScore& seen : pair_scores) {
        const double residual = seen.points - score * seen.games;
        squares += seen.times * residual * residual;
    }
    return squares;
}

// With samples of equal size this is the usual trinomial or pentanomial estimate.
ScoreEstimate estimate(std::span<const PairScore> pair_scores) {
    double points = 0;
    double games = 0;
    double samples = 0;
    for (const PairScore& seen : pair_scores) {
        points += seen.times * seen.points;
        games += seen.times * seen.games;
        samples += seen.times;
    }
    const double mean = points / games;
    const double squares = squares_about(mean, pair_scores);
    // A smaller sum is only rounding error.
    constexpr double kRoundingError = 1e-12;
    return {mean, squares > kRoundingError ? std::sqrt(squares) / games : 0, games, samples};
}

double elo_of(double score) {
    return kEloPerLogOdds * std::log(score / (1 - score));
}

EloLead lead_of(const HeadToHead& totals, std::vector<PairScore> pair_scores) {
    const ScoreEstimate plain = estimate(pair_scores);
    EloLead lead{.totals = totals, .smoothed = !plain.is_usable()};
    ScoreEstimate score = plain;
    if (lead.smoothed) {
        const double games = pair_scores.front().games;
        pair_scores.push_back({games, games, 1});
        pair_scores.push_back({0, games, 1});
        score = estimate(pair_scores);
        // An interval on the scale of odds cannot run past a score of 0 or 1.
        lead.error = kZ95 * kEloPerLogOdds * score.error / (score.mean * (1 - score.mean));
    } else {
        lead.error = (elo_of(score.high()) - elo_of(score.low())) / 2;
    }
    lead.elo =
        elo_of(std::clamp(plain.mean, kLeastPoints / plain.games, 1 - kLeastPoints / plain.games));
    // A few samples often agree by chance, so they are given the error that equal bots would have.
    const double los_error =
        lead.smoothed ? std::sqrt(squares_about(kEven, pair_scores)) / score.games : score.error;
    lead.los = std::erfc((kEven - score.mean) / los_error / std::numbers::sqrt2) / 2;
    const double scale = kNormalizedEloPerDeviation / std::sqrt(score.games);
    lead.normalized_elo = scale * (score.mean - kEven) / score.error;
    lead.normalized_error = scale * kZ95;
    return lead;
}

}  // namespace

PairScores pair_scores_of(const Samples& samples) {
    PairScores by_pair;
    for (const auto& [sample, times] : samples) {
        for (const HeadToHead& pair : sample) {
            by_pair[{pair.first, pair.second}].push_back(
                {pair.points(), pair.games(), static_cast<double>(times)});
        }
    }
    return by_pair;
}

std::vector<EloLead> pair_leads(const Samples& all, const Samples& finished) {
    PairScores by_pair = pair_scores_of(finished);
    by_pair.merge(pair_scores_of(all));
    std::vector<EloLead> leads;
    for (const HeadToHead& totals : head_to_head_totals(all)) {
        leads.push_back(lead_of(totals, std::move(by_pair[{totals.first, totals.second}])));
    }
    return leads;
}

double expected_score(double elo) {
    return 1 / (1 + std::exp(-elo / kEloPerLogOdds));
}

std::string elo_text(double elo) {
    return fmt::format("{:+}", std::llround(elo));
}

}  // namespace tw
