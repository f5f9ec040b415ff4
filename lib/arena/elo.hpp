// The Elo scale, and the lead of one bot over another with its uncertainty.
#pragma once

#include <numbers>

#include "arena/tally.hpp"
#include "sim/summary.hpp"

namespace tw {

// A lead of 400 is odds of ten to one.
constexpr double kEloPerLogOdds = 400 / std::numbers::ln10;

// Normalised Elo measures a lead in standard deviations of one game, so the games that it takes to
// show one do not depend on how many are drawn.
constexpr double kNormalizedEloPerDeviation = 2 * kEloPerLogOdds;

// A pair's first bot took `points` from `games` games, in each of `times` samples.
struct PairScore {
    double points;
    double games;
    double times;
};

using PairScores = std::map<std::pair<int, int>, std::vector<PairScore>>;

// Groups the scores by pair. They are those of the bot with the lower number.
PairScores pair_scores_of(const Samples& samples);

struct EloLead {
    HeadToHead totals;
    double elo = 0;
    double error = 0;  // Half the width of the 95% interval.
    double los = 0;    // The likelihood of superiority: the confidence that the lead is above 0.
    double normalized_elo = 0;
    double normalized_error = 0;

    // The samples were too few or too alike for an interval, so a won and a lost one were added.
    bool smoothed = false;
};

// Estimates the lead within every pair that met, from their own games alone. The totals count
// `all`; the estimates rest on `finished`, unless the pair has no sample there.
std::vector<EloLead> pair_leads(const Samples& all, const Samples& finished);

// The share of the points that a bot with this lead can expect.
double expected_score(double elo);

// Writes the number rounded and with its sign, as in "+35".
std::string elo_text(double elo);

}  // namespace tw
