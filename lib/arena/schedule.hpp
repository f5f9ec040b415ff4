// A round robin in which every line-up plays each seed in every seat rotation, which cancels the
// luck of the map and the seat. Match n follows from n alone, so no schedule is ever stored.
#pragma once

#include <cstdint>
#include <vector>

#include "core/random.hpp"

namespace tw {

constexpr int kMaxBots = 500;

struct Pairing {
    std::int64_t block = 0;  // The rotations of one line-up on one seed.
    std::int64_t round = 0;  // Every line-up has one block in each.
    Seed seed = 0;
    std::vector<int> bots;  // By seat.
};

class RoundRobin {
public:
    // Fails unless there are enough bots to fill the seats.
    RoundRobin(int bots, int seats, Seed first_seed);

    Pairing pairing(std::int64_t match) const;

    // Rounds up to whole blocks.
    std::int64_t whole_matches(std::int64_t matches) const;

    std::int64_t matches_per_round() const { return line_ups_ * seats_; }

private:
    std::vector<int> line_up(std::int64_t index) const;

    int bots_;
    int seats_;
    Seed first_seed_;
    std::int64_t line_ups_;
};

}  // namespace tw
