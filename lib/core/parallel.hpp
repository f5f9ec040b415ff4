// Work spread over threads whose results arrive in order, so that output never depends on how
// many threads there were.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

namespace tw {

// The cores that this process may use.
int available_cores();

namespace detail {

// A task runs on any thread. It returns a delivery, which hands its result on when that is due.
using Delivery = std::function<void()>;
using Task = std::function<Delivery()>;

// Runs tasks until `next_task` gives an empty one, and their deliveries in the same order.
void run_in_order(int jobs, const std::function<Task()>& next_task);

}  // namespace detail

// Calls consume(work(input)) for each input that `produce` gives, until it gives std::nullopt.
//
// Only `work` runs on several threads at once. The results waiting for their turn are bounded in
// number. An exception from any of the three is thrown once all earlier results are consumed.
template <typename Produce, typename Work, typename Consume>
void parallel_map(int jobs, Produce produce, Work work, Consume consume) {
    detail::run_in_order(jobs, [&]() -> detail::Task {
        auto input = produce();
        if (!input) {
            return nullptr;
        }
        return [&work, &consume, held = std::move(*input)]() mutable -> detail::Delivery {
            // Shared, because std::function cannot hold a result that only moves.
            using Output = decltype(work(std::move(held)));
            auto output = std::make_shared<Output>(work(std::move(held)));
            return [&consume, output] { consume(std::move(*output)); };
        };
    });
}

// A `produce` for parallel_map that counts from 0 to count - 1.
inline auto numbers_below(std::int64_t count) {
    return [count, next = std::int64_t{0}]() mutable {
        return next < count ? std::optional(next++) : std::nullopt;
    };
}

}  // namespace tw
