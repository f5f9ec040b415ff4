#include "core/random.hpp"

#include <array>
#include <map>

#include "support/catch.hpp"

using namespace tw;

TEST_CASE("the mixer is SplitMix64's") {
    // The reference generator's first two outputs from the state 0.
    constexpr std::uint64_t kIncrement = 0x9e3779b97f4a7c15U;
    CHECK(mix_bits(kIncrement) == 0xe220a8397b1dcdafU);
    CHECK(mix_bits(2 * kIncrement) == 0x6e789e6aa1b965f4U);
}

TEST_CASE("every order of a shuffle is as likely, also across neighbouring seeds") {
    std::map<std::array<int, 3>, int> counts;
    for (Seed seed = 0; seed < 6000; ++seed) {
        std::array<int, 3> items = {0, 1, 2};
        Random(seed).shuffle(std::span<int>(items));
        ++counts[items];
    }
    REQUIRE(counts.size() == 6);
    for (const auto& [order, count] : counts) {
        // Four standard deviations of 29.
        CHECK(count == Approx(1000).margin(116));
    }
}
