// The outcome of a tournament, for people and for programs.
#pragma once

#include <string>
#include <vector>

#include "arena/elo.hpp"
#include "arena/ratings.hpp"

namespace tw {

class Standings {
public:
    // Fails if no two bots ever met.
    Standings(const Tally& tally, double prior_draws);

    // The ratings, and below them every pair's own games: one number each would hide a circle.
    std::string text() const;

    Json json() const;

private:
    struct Row {
        Tally::Entrant bot;
        Rating rating;
        double points = 0;
        double games = 0;
    };

    std::string ratings_text() const;
    std::string pairs_text() const;

    std::int64_t matches_;
    std::vector<std::string> names_;  // By number.
    std::vector<Row> rows_;           // By group, then from the strongest.
    std::vector<Lead> leads_;
};

}  // namespace tw
