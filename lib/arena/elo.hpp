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

// What one pair scored in a kind of sample.
struct Observation {
    double points;
    double games;
    double times;
};

using Observations = std::map<std::pair<int, int>, std::vector<Observation>>;

// By pair, seen from the bot with the lower number.
Observations observations_of(const Samples& samples);

struct Lead {
    Meeting totals;
    double elo = 0;
    double error = 0;  // Half the width of the 95% interval.
    double los = 0;    // The likelihood of superiority: the confidence that the lead is above 0.
    double normalized_elo = 0;
    double normalized_error = 0;

    // The samples were too few or too alike for an interval, so a won and a lost one were added.
    bool smoothed = false;
};

// For every pair that met, from their own games alone. The totals count `all`; the estimates rest
// on `finished`, unless the pair has no sample there.
std::vector<Lead> pair_leads(const Samples& all, const Samples& finished);

double expected_score(double elo);

// Rounded, with its sign.
std::string elo_text(double elo);

}  // namespace tw
