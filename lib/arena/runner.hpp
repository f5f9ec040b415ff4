// Plays what a tournament's directory still lacks, and appends each result as it finishes.
#pragma once

#include <chrono>
#include <functional>

#include "arena/host.hpp"
#include "arena/run_directory.hpp"

namespace tw {

struct Shift {
    std::int64_t matches = 0;                           // Those with lower numbers are wanted.
    std::optional<std::chrono::milliseconds> duration;  // After it, no block is begun.
    std::optional<Shard> shard;
    int jobs = 1;
};

// Told on any thread, but on one at a time.
class RunObserver {
public:
    virtual ~RunObserver() = default;

    // With the number of matches left to play, if that is known.
    virtual void began(std::optional<std::int64_t> matches) = 0;
    virtual void finished(const Finish& finish) = 0;
};

struct ShiftReport {
    std::int64_t played = 0;
    std::int64_t results = 0;  // In the directory, without those of shards that ran meanwhile.
    std::string account;       // Of the schedule and the SPRT.
};

// The tournament must have been established in the directory.
ShiftReport run_shift(const Tournament& tournament, const RunDirectory& directory, const Host& host,
                      const Shift& shift, RunObserver& observer);

}  // namespace tw
