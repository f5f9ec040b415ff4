// How long a bot took. Results hold no times, so these are kept beside them.
#pragma once

#include <chrono>
#include <cstdint>
#include <map>

#include "json/view.hpp"

namespace tw {

class Timing {
public:
    using Microseconds = std::chrono::microseconds;

    static Timing read(JsonView json);
    Json json() const;

    void add_answer(Microseconds wait);
    void add_process(Microseconds start, Microseconds cpu);
    void add_queued(Microseconds wait) { queued_ += wait; }
    void add(const Timing& more);

    std::int64_t answers() const;

    // The wait that this share of the answers stayed within, at most a quarter too high.
    Microseconds percentile(double share) const;

    Microseconds slowest_answer() const { return slowest_answer_; }
    Microseconds slowest_start() const { return slowest_start_; }

    // In all: the time that it was charged, with its starts; its CPU time; and the time in its
    // turns for which it had no core, and was not charged.
    Microseconds waited() const { return waited_; }
    Microseconds cpu() const { return cpu_; }
    Microseconds queued() const { return queued_; }

private:
    std::map<std::int64_t, std::int64_t> answers_;  // By their wait, rounded up.
    Microseconds slowest_answer_{};
    Microseconds slowest_start_{};
    Microseconds waited_{};
    Microseconds cpu_{};
    Microseconds queued_{};
};

// "0.04 ms", "12.5 ms", "300 ms".
std::string milliseconds_text(Timing::Microseconds time);

// A sentence if bots had no core for a fifth of their turns' time or more; else nothing.
std::string crowding_note(const Timing& timing);

}  // namespace tw
