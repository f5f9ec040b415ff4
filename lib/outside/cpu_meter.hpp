// Measures how long a program's threads have run, and how long they were ready to run but had no
// core. On a busy machine that wait is not the program's fault.

#pragma once

#include <chrono>
#include <map>
#include <string>

#include <sys/types.h>

namespace tw {

using Duration = std::chrono::nanoseconds;

class CpuMeter {
public:
    struct Reading {
        Duration at{};
        Duration running{};
        Duration queued{};
    };

    // It measures the descendants of `supervisor`. The waits of the supervisor and of the calling
    // thread count too, since they delay an answer just as much.
    explicit CpuMeter(pid_t supervisor) : supervisor_(supervisor) {}

    // Asks the kernel, which takes some tens of microseconds.
    void read(Duration now);
    const Reading& last() const { return last_; }

    // How much of the time from `start` to `end` is the program's own, given a reading from `start`
    // or just before. It is never less than the program ran, so more threads gain it nothing.
    Duration own_time(const Reading& before, Duration start, Duration end) const;

private:
    void read_thread(const std::string& folder, bool belongs_to_program, Duration now);

    pid_t supervisor_;
    std::map<std::string, Reading> threads_;  // By folder in /proc. `at` is when it last ran.
    Reading last_;
    Duration still_queued_{};  // The kernel counts a wait only when it is over.
};

}  // namespace tw
