// The flags and the loop that every generator of maps shares.
#pragma once

#include "cli/streams.hpp"

namespace tw::cli {

struct Series {
    StreamFlags streams;
    std::optional<Seed> seed;
    std::int64_t count = 1;
    int generator = 0;  // 0 for the latest.
};

// Adds --seed, --count, --generator and the flags of JSON output, and returns what they fill in.
Series& declare_series(Command& command, int latest_generator);

// Writes one(seed) for each seed of the series. It is called on many threads at once.
void generate(const Series& series, const Generate& one);

// Generates `count` maps from each project on the input; seeds count on from one to the next.
void generate_from_input(const Series& series, const std::function<Generate(Input&)>& prepare);

}  // namespace tw::cli
