// One rating for each bot from all games at once: the Bradley-Terry model, with a draw as half a
// win. The order of the games does not matter.
#pragma once

#include <vector>

#include "arena/tally.hpp"

namespace tw {

constexpr double kUsualPriorDraws = 2;

struct Rating {
    double elo = 0;    // The mean of a group is 0.
    double error = 0;  // Half the width of the 95% interval.
    int group = 0;     // Bots that no chain of games links cannot be compared.
};

// Returns a rating for each bot. `prior_draws` virtual draws each keep an unbeaten bot's finite;
// with none, such a bot is an error. The intervals come from how the samples really scatter, so
// they allow for draws and for the luck that a block shares.
std::vector<Rating> fit_ratings(int bot_count, const Samples& samples, double prior_draws);

}  // namespace tw
