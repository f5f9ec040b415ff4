// One rating for each bot from all games at once: the Bradley-Terry model, with a draw as half a
// win. The order of the games does not matter.
#pragma once

#include <vector>

#include "arena/elo.hpp"

namespace tw {

constexpr double kUsualPriorDraws = 2;

struct Rating {
    double elo = 0;    // The mean of a group is 0, unless it has an anchor.
    double error = 0;  // Half the width of the 95% interval.
    int group = 0;     // Bots that no chain of games links cannot be compared.

    Estimate estimate() const { return {elo, elo - error, elo + error}; }
};

// A bot whose rating is fixed. The intervals of its group are then those of the leads over it.
struct RatingAnchor {
    int bot = 0;
    double elo = 0;
};

// Returns a rating for each bot. `prior_draws` virtual draws each keep an unbeaten bot's finite;
// with none, such a bot is an error. The intervals come from how the samples really scatter, so
// they allow for draws and for the luck that a block shares.
std::vector<Rating> fit_ratings(int bot_count, const Samples& samples, double prior_draws,
                                std::optional<RatingAnchor> anchor = std::nullopt);

// Returns the lead of the first bot of each pair over the second, by the same fit.
std::vector<Estimate> fit_leads(int bot_count, const Samples& samples, double prior_draws,
                                std::span<const std::pair<int, int>> pairs);

// What is believed of all ratings together, in Elo about a mean of 0.
struct RatingModel {
    std::vector<double> elos;
    std::vector<std::vector<double>> covariances;
};

// A quick fit for choosing matches. `pairs` must hold every pair, even if it has no games. Each
// gets part of a virtual draw, so that a bot without games is average and very uncertain.
RatingModel rating_model(int bot_count, std::span<const HeadToHead> pairs);

}  // namespace tw
