#include "arena/schedule.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace tw {
namespace {

// Far from the streams that games draw from the same seed.
constexpr std::uint64_t kSeatingStream = 1'000'000;

std::int64_t ways_to_choose(int chosen, int from) {
    std::int64_t ways = 1;
    for (int step = 1; step <= chosen; ++step) {
        ways = ways * (from - chosen + step) / step;
    }
    return ways;
}

}  // namespace

RoundRobin::RoundRobin(int bots, int seats, Seed first_seed)
    : bots_(bots), seats_(seats), first_seed_(first_seed) {
    if (bots < seats || bots > kMaxBots) {
        fail("{} seats need from {} to {} bots, not {}; give each with --bot", seats, seats,
             kMaxBots, bots);
    }
    line_ups_ = ways_to_choose(seats, bots);
}

Pairing RoundRobin::pairing(std::int64_t match) const {
    const std::int64_t block = match / seats_;
    Pairing pairing{block, block / line_ups_, first_seed_ + block, line_up(block % line_ups_)};
    // Rotation alone would always seat the same bots side by side.
    if (seats_ > 2) {
        Random(pairing.seed, kSeatingStream).shuffle(std::span(pairing.bots));
    }
    std::ranges::rotate(pairing.bots, pairing.bots.begin() + match % seats_);
    return pairing;
}

std::int64_t RoundRobin::whole_matches(std::int64_t matches) const {
    return (matches + seats_ - 1) / seats_ * seats_;
}

// Line-ups are numbered in dictionary order.
std::vector<int> RoundRobin::line_up(std::int64_t index) const {
    std::vector<int> chosen;
    for (int bot = 0; std::ssize(chosen) < seats_; ++bot) {
        const int still_needed = seats_ - 1 - static_cast<int>(chosen.size());
        const std::int64_t with_this_bot = ways_to_choose(still_needed, bots_ - 1 - bot);
        if (index < with_this_bot) {
            chosen.push_back(bot);
        } else {
            index -= with_this_bot;
        }
    }
    return chosen;
}

}  // namespace tw
