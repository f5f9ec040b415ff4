#include "core/thread_pool.hpp"

#include <atomic>
#include <latch>
#include <vector>

#include "core/error.hpp"
#include "support/catch.hpp"

using namespace tw;

TEST_CASE("a pool visits each index once in every loop") {
    for (const int threads : {1, 2, 5}) {
        ThreadPool pool(threads);
        for (const std::size_t count : {0, 1, 3, 1000}) {
            std::vector<int> visits(count);
            pool.for_each(count, [&](std::size_t index) { ++visits[index]; });
            CHECK(visits == std::vector<int>(count, 1));
        }
    }
}

TEST_CASE("while one thread of a pool is held up, another does the rest of its share") {
    ThreadPool pool(2);
    std::latch all_others(9);
    std::atomic<int> done_before_first = 0;
    std::atomic<int> done = 0;
    pool.for_each(10, [&](std::size_t index) {
        if (index == 0) {
            all_others.wait();
            done_before_first = done.load();
        } else {
            ++done;
            all_others.count_down();
        }
    });
    CHECK(done_before_first == 9);
}

TEST_CASE("a pool throws the exception of the lowest index, and then works again") {
    ThreadPool pool(3);
    const auto fail_from_seven = [](std::size_t index) {
        if (index >= 7) {
            fail("index {}", index);
        }
    };
    CHECK_THROWS_WITH(pool.for_each(30, fail_from_seven), "index 7");
    CHECK_NOTHROW(pool.for_each(7, fail_from_seven));
}
