// Threads that stay ready between loops. It is for loops of under a millisecond, where starting
// threads as parallel_map does would cost much of the gain.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace tw {

class ThreadPool {
public:
    // The calling thread counts as one.
    explicit ThreadPool(int threads);
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    // Calls work(index) for each index below `count`. Each thread starts with the same run of
    // indices every time, so its data stays in its cache, and then helps the others. Throws the
    // exception of the lowest index, if any.
    void for_each(std::size_t count, const std::function<void(std::size_t)>& work);

private:
    class Crew;

    std::unique_ptr<Crew> crew_;
};

}  // namespace tw
