#include "core/parallel.hpp"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include <sched.h>

namespace tw {
namespace {

using detail::Delivery;
using detail::Task;

// How far a thread may run ahead of a slow task before it waits.
constexpr std::size_t kResultsPerJob = 16;

Delivery deliver_current_exception() {
    return [error = std::current_exception()] { std::rethrow_exception(error); };
}

// Each thread takes a task, runs it, and delivers the results that are due. There is no thread
// just for input or output, so N jobs keep exactly N cores busy.
class OrderedRun {
public:
    OrderedRun(int jobs, const std::function<Task()>& next_task)
        : next_task_(next_task), finished_(jobs * kResultsPerJob) {}

    void work() {
        while (const std::optional<NumberedTask> task = take()) {
            Delivery delivery;
            try {
                delivery = task->run();
            } catch (...) {
                delivery = deliver_current_exception();
            }
            finish(task->number, std::move(delivery));
        }
    }

    void rethrow_failure() const {
        if (failure_) {
            std::rethrow_exception(failure_);
        }
    }

private:
    struct NumberedTask {
        std::size_t number;
        Task run;
    };

    std::optional<NumberedTask> take() {
        const std::scoped_lock lock(input_mutex_);
        if (exhausted_ || !wait_for_room()) {
            return std::nullopt;
        }
        try {
            if (Task task = next_task_()) {
                return NumberedTask{taken_++, std::move(task)};
            }
        } catch (...) {
            finish(taken_++, deliver_current_exception());
        }
        exhausted_ = true;
        return std::nullopt;
    }

    bool wait_for_room() {
        std::unique_lock lock(output_mutex_);
        room_.wait(lock, [this] { return failure_ || taken_ < delivered_ + finished_.size(); });
        return !failure_;
    }

    // A slot is emptied before its delivery and counted after it, so only one thread delivers.
    void finish(std::size_t number, Delivery delivery) {
        std::unique_lock lock(output_mutex_);
        slot(number) = std::move(delivery);
        while (!failure_ && slot(delivered_)) {
            const Delivery next = std::exchange(slot(delivered_), nullptr);
            lock.unlock();
            const std::exception_ptr failure = attempt(next);
            lock.lock();
            failure_ = failure;
            ++delivered_;
            room_.notify_all();
        }
    }

    static std::exception_ptr attempt(const Delivery& delivery) {
        try {
            delivery();
            return nullptr;
        } catch (...) {
            return std::current_exception();
        }
    }

    Delivery& slot(std::size_t number) { return finished_[number % finished_.size()]; }

    std::mutex input_mutex_;
    const std::function<Task()>& next_task_;
    std::size_t taken_ = 0;
    bool exhausted_ = false;

    std::mutex output_mutex_;
    std::condition_variable room_;
    std::vector<Delivery> finished_;
    std::size_t delivered_ = 0;
    std::exception_ptr failure_;
};

}  // namespace

int available_cores() {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
#endif
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void detail::run_in_order(int jobs, const std::function<Task()>& next_task) {
    OrderedRun run(std::max(jobs, 1), next_task);
    {
        std::vector<std::jthread> helpers;
        for (int job = 1; job < jobs; ++job) {
            helpers.emplace_back([&run] { run.work(); });
        }
        run.work();
    }
    run.rethrow_failure();
}

}  // namespace tw
