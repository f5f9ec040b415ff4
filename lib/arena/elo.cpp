#include "arena/elo.hpp"

#include <algorithm>
#include <cmath>

namespace tw {
namespace {

constexpr double kEven = 0.5;

// A clean sweep has no finite lead. It counts as if the loser had half the points of one draw.
constexpr double kLeastPoints = 0.25;

struct Score {
    double mean;
    double error;  // One standard error.
    double games;

    double low() const { return mean - kZ95 * error; }
    double high() const { return mean + kZ95 * error; }
    bool is_usable() const { return error > 0 && low() > 0 && high() < 1; }
};

// With samples of equal size this is the usual trinomial or pentanomial estimate.
Score estimate(std::span<const Observation> observations) {
    double points = 0;
    double games = 0;
    for (const Observation& seen : observations) {
        points += seen.times * seen.points;
        games += seen.times * seen.games;
    }
    const double mean = points / games;
    double squares = 0;
    for (const Observation& seen : observations) {
        const double residual = seen.points - mean * seen.games;
        squares += seen.times * residual * residual;
    }
    // Rounding must not pass for variety.
    constexpr double kNoise = 1e-12;
    return {mean, squares > kNoise ? std::sqrt(squares) / games : 0, games};
}

double elo_of(double score) {
    return kEloPerLogOdds * std::log(score / (1 - score));
}

Lead lead_of(const Meeting& totals, std::vector<Observation> observations) {
    const Score plain = estimate(observations);
    Lead lead{.totals = totals, .smoothed = !plain.is_usable()};
    Score score = plain;
    if (lead.smoothed) {
        const double games = observations.front().games;
        observations.push_back({games, games, 1});
        observations.push_back({0, games, 1});
        score = estimate(observations);
        // An interval on the scale of odds cannot run past a score of 0 or 1.
        lead.error = kZ95 * kEloPerLogOdds * score.error / (score.mean * (1 - score.mean));
    } else {
        lead.error = (elo_of(score.high()) - elo_of(score.low())) / 2;
    }
    lead.elo =
        elo_of(std::clamp(plain.mean, kLeastPoints / plain.games, 1 - kLeastPoints / plain.games));
    lead.los = std::erfc((kEven - score.mean) / score.error / std::numbers::sqrt2) / 2;
    const double scale = kNormalizedEloPerDeviation / std::sqrt(score.games);
    lead.normalized_elo = scale * (score.mean - kEven) / score.error;
    lead.normalized_error = scale * kZ95;
    return lead;
}

}  // namespace

Observations observations_of(const Samples& samples) {
    Observations by_pair;
    for (const auto& [sample, times] : samples) {
        for (const Meeting& meeting : sample) {
            by_pair[{meeting.first, meeting.second}].push_back(
                {meeting.points(), meeting.games(), static_cast<double>(times)});
        }
    }
    return by_pair;
}

std::vector<Lead> pair_leads(const Samples& all, const Samples& finished) {
    Observations by_pair = observations_of(finished);
    by_pair.merge(observations_of(all));
    std::vector<Lead> leads;
    for (const Meeting& totals : total_meetings(all)) {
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
