// Generates seeded bases that a player could have built: within every limit, and well defended.
#pragma once

#include "core/random.hpp"
#include "games/nodeworld/base/base.hpp"

namespace tw::nodeworld {

constexpr int kLatestBaseGenerator = 1;

struct BaseLevels {
    int base = 1;
    int capital = 1;
};

// Either level follows from the other if it is not given. Fails if the two cannot go together.
BaseLevels base_levels(const Rules& rules, std::optional<int> base, std::optional<int> capital);

Base generate_base(const Rules& rules, BaseLevels levels, Seed seed);

}  // namespace tw::nodeworld
