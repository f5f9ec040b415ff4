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
    explicit Crew(int threads) : shares_(std::max(threads, 1)) {
        for (int part = 1; part < threads; ++part) {
            helpers_.emplace_back([this, part](const std::stop_token& stop) { serve(part, stop); });
        }
    }

    // A child of fork() has none of its parent's threads.
    bool is_inherited() const { return getpid() != process_; }

    void run(std::size_t count, const std::function<void(std::size_t)>& work) {
        work_ = &work;
        failure_ = nullptr;
        for (std::size_t part = 0; part < shares_.size(); ++part) {
            shares_[part].next = count * part / shares_.size();
            shares_[part].end = count * (part + 1) / shares_.size();
        }
        busy_ = helpers_.size();
        announce([this] { ++loops_; });
        do_part(0);
        await({}, [this] { return busy_ == 0; });
        if (failure_) {
            std::rethrow_exception(failure_);
        }
    }

private:
    static constexpr std::size_t kCacheLine = 64;

    // The indices that one thread starts with.
    struct alignas(kCacheLine) Share {
        std::atomic<std::size_t> next = 0;
        std::size_t end = 0;
    };

    // Waking a thread that sleeps takes tens of microseconds, so it first polls for this long.
    static constexpr std::chrono::microseconds kPollingTime{200};

    void serve(int part, const std::stop_token& stop) {
        for (std::size_t done = 0; await(stop, [&] { return loops_ > done; }); ++done) {
            do_part(part);
            announce([this] { --busy_; });
        }
    }

    // Does its own share, and then whatever is left of the others'.
    void do_part(std::size_t part) {
        for (std::size_t offset = 0; offset < shares_.size(); ++offset) {
            Share& share = shares_[(part + offset) % shares_.size()];
            for (std::size_t index = share.next++; index < share.end; index = share.next++) {
                attempt(index);
            }
        }
    }

    void attempt(std::size_t index) {
        try {
            (*work_)(index);
        } catch (...) {
            const std::scoped_lock lock(mutex_);
            if (!failure_ || index < failed_index_) {
                failure_ = std::current_exception();
                failed_index_ = index;
            }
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
    std::vector<Share> shares_;  // One for each thread.
    const std::function<void(std::size_t)>* work_ = nullptr;
    std::exception_ptr failure_;
    std::size_t failed_index_ = 0;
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
