// Chooses the line-ups whose games will tell most about the ratings.
#pragma once

#include <span>
#include <vector>

#include "arena/tally.hpp"

namespace tw {

struct MatchmakingRequest {
    int bots = 0;
    std::span<const int> playing;       // The bots that may be seated.
    std::span<const HeadToHead> games;  // Of every pair of bots, even one that has not met.
    int seats = 2;
    int line_ups = 1;
};

// Each line-up is the one whose block would shrink the variances of the ratings most, with those of
// newcomers and of the top counting for more. That is mostly one of close neighbours.
std::vector<std::vector<int>> choose_line_ups(const MatchmakingRequest& request, Random& random);

}  // namespace tw
