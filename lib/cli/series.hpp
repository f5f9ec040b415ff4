// The flags and the loop that every generator of maps shares.
#pragma once

#include "cli/streams.hpp"

namespace tw::cli {

struct Series {
    Streams streams;
    std::optional<Seed> seed;
    std::int64_t count = 1;
    int generator = 0;  // 0 for the latest.
};

// --seed, --count, --generator and the flags of JSON output.
Series& declare_series(Command& command, int latest_generator);

void generate(const Series& series, const Generate& one);

// Generates `count` maps from each project on the input; seeds count on from one to the next.
void generate_from_input(const Series& series, const std::function<Generate(Input&)>& prepare);

}  // namespace tw::cli
