#include "core/thread_pool.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include <unistd.h>

namespace tw {

class ThreadPool::Crew {
public:
    explicit Crew(int threads) {
        failures_.resize(std::max(threads, 1));
        for (int part = 1; part < threads; ++part) {
            helpers_.emplace_back([this, part](const std::stop_token& stop) { serve(part, stop); });
        }
    }

    // A child of fork() has none of its parent's threads.
    bool is_inherited() const { return getpid() != process_; }

    void run(std::size_t count, const std::function<void(std::size_t)>& work) {
        count_ = count;
        work_ = &work;
        std::ranges::fill(failures_, nullptr);
        busy_ = helpers_.size();
        announce([this] { ++loops_; });
        do_part(0);
        await({}, [this] { return busy_ == 0; });
        for (const std::exception_ptr& failure : failures_) {
            if (failure) {
                std::rethrow_exception(failure);
            }
        }
    }

private:
    // Waking a thread that sleeps takes tens of microseconds, so it first polls for this long.
    static constexpr std::chrono::microseconds kPollingTime{200};

    void serve(int part, const std::stop_token& stop) {
        for (std::size_t done = 0; await(stop, [&] { return loops_ > done; }); ++done) {
            do_part(part);
            announce([this] { --busy_; });
        }
    }

    void do_part(std::size_t part) {
        const std::size_t end = count_ * (part + 1) / failures_.size();
        try {
            for (std::size_t index = count_ * part / failures_.size(); index < end; ++index) {
                (*work_)(index);
            }
        } catch (...) {
            failures_[part] = std::current_exception();
        }
    }

    template <typename Change>
    void announce(Change change) {
        const std::scoped_lock lock(mutex_);
        change();
        changed_.notify_all();
    }

    // Returns false if it was stopped first.
    template <typename Condition>
    bool await(const std::stop_token& stop, Condition holds) {
        const auto deadline = std::chrono::steady_clock::now() + kPollingTime;
        while (std::chrono::steady_clock::now() < deadline) {
            if (holds()) {
                return true;
            }
            std::this_thread::yield();
        }
        std::unique_lock lock(mutex_);
        return changed_.wait(lock, stop, holds);
    }

    pid_t process_ = getpid();
    std::size_t count_ = 0;
    const std::function<void(std::size_t)>* work_ = nullptr;
    std::vector<std::exception_ptr> failures_;  // One for each thread.
    std::atomic<std::size_t> loops_ = 0;
    std::atomic<std::size_t> busy_ = 0;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::vector<std::jthread> helpers_;  // They come last, so that they end first.
};

ThreadPool::ThreadPool(int threads) : crew_(std::make_unique<Crew>(threads)) {}

ThreadPool::~ThreadPool() {
    if (crew_->is_inherited()) {
        // Joining threads that do not exist would never end.
        [[maybe_unused]] const Crew* const abandoned = crew_.release();
    }
}

void ThreadPool::for_each(std::size_t count, const std::function<void(std::size_t)>& work) {
    if (!crew_->is_inherited()) {
        crew_->run(count, work);
        return;
    }
    for (std::size_t index = 0; index < count; ++index) {
        work(index);
    }
}

}  // namespace tw
