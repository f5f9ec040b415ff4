// Waits on several processes at once, and keeps the clock that their time limits run on.
//
// That clock stands still while we are not running ourselves. A job that was suspended, or a
// machine that stalls, is thus not held against a bot.
#pragma once

#include <chrono>
#include <vector>

#include "outside/process.hpp"

namespace tw {

class Poller {
public:
    // The process must outlive any later wait().
    void add(Process& process);

    // The time on that clock, which starts at zero.
    Duration now();

    // Reads and writes the streams of all processes. Returns after any event, or by `deadline`.
    void wait(Duration deadline);

    // Whether we were stopped for so long that a bot's own sense of time may have suffered.
    bool was_suspended() const { return suspended_; }

private:
    using Clock = std::chrono::steady_clock;

    std::vector<Process*> processes_;
    std::vector<Process::PollSet> poll_sets_;
    Clock::time_point last_reading_ = Clock::now();
    Duration now_{};
    bool suspended_ = false;
};

}  // namespace tw
