// The best tile that a search has met so far.
#pragma once

#include <limits>

#include "core/random.hpp"
#include "grid/bitboard.hpp"

namespace tw::bomber {

struct BestSpot {
    Spot spot = kNowhere;
    int distance = 0;
    int points = std::numeric_limits<int>::min();
    int ties = 0;

    bool found() const { return spot != kNowhere; }

    // Ties are broken at random, since tiles are met in reading order, which favours one corner.
    void consider(Spot candidate, int its_distance, int its_points, Random& random) {
        if (its_points > points) {
            *this = {candidate, its_distance, its_points, 1};
        } else if (its_points == points && random.below(++ties) == 0) {
            spot = candidate;
            distance = its_distance;
        }
    }
};

}  // namespace tw::bomber
