// How long a bot took. Results hold no times, so these are kept beside them.
#pragma once

#include <chrono>
#include <cstdint>
#include <map>

#include "core/json_view.hpp"

namespace tw {

class Timing {
public:
    using Microseconds = std::chrono::microseconds;

    static Timing read(JsonView json);
    Json json() const;

    void add_answer(Microseconds wait);
    void add_process(Microseconds start, Microseconds cpu);
    void add(const Timing& more);

    std::int64_t answers() const;

    // The wait that this share of the answers stayed within, at most a quarter too high.
    Microseconds percentile(double share) const;

    Microseconds slowest_answer() const { return slowest_answer_; }
    Microseconds slowest_start() const { return slowest_start_; }

    // In all, with the starts. Far more waiting than CPU time means a crowded machine.
    Microseconds waited() const { return waited_; }
    Microseconds cpu() const { return cpu_; }

private:
    std::map<std::int64_t, std::int64_t> answers_;  // By their wait, rounded up.
    Microseconds slowest_answer_{};
    Microseconds slowest_start_{};
    Microseconds waited_{};
    Microseconds cpu_{};
};

// "0.04 ms", "12.5 ms", "300 ms".
std::string milliseconds_text(Timing::Microseconds time);

}  // namespace tw
