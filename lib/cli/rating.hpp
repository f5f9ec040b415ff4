// The work of `botarena rate`.
#pragma once

#include "arena/ratings.hpp"
#include "cli/streams.hpp"

namespace tw::cli {

struct RateFlags {
    Streams streams;
    double prior_draws = kUsualPriorDraws;
    bool json = false;
};

void rate_results(const RateFlags& flags);

}  // namespace tw::cli
