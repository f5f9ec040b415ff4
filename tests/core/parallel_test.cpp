#include "core/parallel.hpp"

#include <atomic>
#include <numeric>
#include <thread>

#include "core/error.hpp"
#include "support/catch.hpp"

using namespace tw;

TEST_CASE("results arrive in order, and few wait at once") {
    for (const int jobs : {1, 2, 7}) {
        std::atomic<std::int64_t> started = 0;
        std::int64_t most_waiting = 0;
        std::vector<std::int64_t> seen;
        const auto work = [&](std::int64_t number) {
            ++started;
            if (number % 500 == 0) {
                std::this_thread::sleep_for(std::chrono::milliseconds(5));
            }
            return number;
        };
        parallel_map(jobs, numbers_below(2000), work, [&](std::int64_t number) {
            most_waiting = std::max(most_waiting, started - number);
            seen.push_back(number);
        });
        std::vector<std::int64_t> expected(2000);
        std::iota(expected.begin(), expected.end(), 0);
        CHECK(seen == expected);
        CHECK(most_waiting <= std::int64_t{16} * jobs);
    }
}

TEST_CASE("the first failure is thrown after exactly the results before it") {
    for (const int jobs : {1, 4}) {
        int consumed = 0;
        const auto work = [](std::int64_t number) {
            if (number >= 40) {
                fail("number {}", number);
            }
            return number;
        };
        const auto consume = [&](std::int64_t /*number*/) { ++consumed; };
        CHECK_THROWS_WITH(parallel_map(jobs, numbers_below(1000), work, consume), "number 40");
        CHECK(consumed == 40);
    }
}
