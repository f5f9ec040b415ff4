#include "arena/schedule.hpp"

#include <map>
#include <set>

#include "support/catch.hpp"

using namespace tw;

TEST_CASE("in one round every line-up plays one seed, with each bot once in each seat") {
    // Six bots give 15 pairs, 20 trios and 15 quartets.
    for (const auto& [seats, line_ups] : {std::pair(2, 15), {3, 20}, {4, 15}}) {
        const RoundRobin robin(6, seats, 100);
        REQUIRE(robin.matches_per_round() == std::int64_t{seats} * line_ups);
        std::map<std::set<int>, std::set<Seed>> seeds;
        std::set<std::tuple<Seed, int, int>> seatings;
        for (std::int64_t match = 0; match < robin.matches_per_round(); ++match) {
            const Pairing pairing = robin.pairing(match);
            seeds[{pairing.bots.begin(), pairing.bots.end()}].insert(pairing.seed);
            for (int seat = 0; seat < seats; ++seat) {
                CHECK(seatings.emplace(pairing.seed, pairing.bots[seat], seat).second);
            }
        }
        CHECK(std::ssize(seeds) == line_ups);
        for (const auto& [line_up, used] : seeds) {
            CHECK(std::ssize(line_up) == seats);
            CHECK(used.size() == 1);
        }
        CHECK(robin.pairing(robin.matches_per_round()).round == 1);
    }
}

TEST_CASE("matches are rounded up to whole rotations") {
    CHECK(RoundRobin(4, 3, 0).whole_matches(10) == 12);
    CHECK(RoundRobin(4, 3, 0).whole_matches(12) == 12);
}
