// The Elo scale, and the lead of one bot over another with its uncertainty.
#pragma once

#include <numbers>
#include <span>

#include "arena/tally.hpp"

namespace tw {

// A lead of 400 is odds of ten to one.
constexpr double kEloPerLogOdds = 400 / std::numbers::ln10;

// Standard errors to each side of a 95% interval.
constexpr double kZ95 = 1.959963984540054;

struct Lead {
    Meeting totals;
    double elo = 0;
    double error = 0;  // Half the width of the 95% interval.
    double los = 0;    // The likelihood of superiority: the confidence that the lead is above 0.

    // The samples were too few or too alike for an interval, so a won and a lost one were added.
    bool smoothed = false;
};

// For every pair that met, from their own games alone.
std::vector<Lead> pair_leads(const Samples& samples);

}  // namespace tw
