// How long a bot took. Results hold no times, so these are kept beside them.
#pragma once

#include <chrono>
#include <cstdint>
#include <map>

#include "json/view.hpp"

namespace tw {

struct Timing {
    using Microseconds = std::chrono::microseconds;

    std::map<std::int64_t, std::int64_t> histogram;  // Counts answers by their time, rounded up.
    Microseconds slowest_answer{};
    Microseconds slowest_start{};
    Microseconds waited{};  // All the time that the bot was charged, with its starts.
    Microseconds cpu{};
    Microseconds queued{};  // The time in its turns for which it had no core. It is not charged.

    static Timing read(JsonView json);
    Json json() const;

    void add_answer(Microseconds wait);
    void add(const Timing& more);

    std::int64_t answers() const;

    // The time within which this share of the answers came. It is at most a quarter too high.
    Microseconds percentile(double share) const;
};

// Such as "0.04 ms", "12.5 ms" or "300 ms".
std::string milliseconds_text(Timing::Microseconds time);

// Returns a sentence if bots had no core for a fifth of their time or more, or else an empty text.
std::string crowding_note(const Timing& timing);

}  // namespace tw
