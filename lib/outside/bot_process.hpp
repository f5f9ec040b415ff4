// One outside bot in one match: the question that it has to answer, its time bank, and the reason
// if it forfeits.
#pragma once

#include <functional>

#include "outside/poller.hpp"
#include "outside/timing.hpp"
#include "sim/bot_limits.hpp"
#include "sim/result.hpp"

namespace tw {

struct BotFailure {
    Status status;
    std::string reason;  // Such as "exited with status 3 at turn 12".
};

class BotProcess {
public:
    // Takes an answer, and fails if that is invalid. Returns how many of its bytes are notes, which
    // do not count towards the limit on answers.
    using Accept = std::function<std::size_t(std::string_view line)>;

    enum class Phase : std::uint8_t { Start, TurnInfo };

    // Starts the program. All arguments must outlive this.
    BotProcess(const Program& program, const BotLimits& limits, Poller& poller);

    // Sends a question and starts the clock. `turn` is empty for the greeting, which has no bank.
    void ask(std::string_view text, Phase phase, std::optional<std::int64_t> turn);

    // Handles what has arrived by `now`, and returns true once the bot has answered or failed.
    // Fails if the program turns out never to have started.
    bool poll_answer(Duration now, const Accept& accept);

    Duration deadline() const { return deadline_; }
    Duration bank() const { return bank_; }
    const std::optional<BotFailure>& failure() const { return failure_; }
    Process& process() { return process_; }
    const Process& process() const { return process_; }

    // Stops the process, and returns its times.
    Timing final_timing();

private:
    void take_answer(std::string_view line, const Accept& accept);
    std::chrono::milliseconds time_limit() const;
    Duration time_taken(Duration now);
    void charge(Duration now);
    void forfeit_for_exit(const Termination& termination);
    void forfeit_for_silence();
    void forfeit(Status status, std::string_view fault, std::string_view detail = "");

    const Program& program_;
    const BotLimits& limits_;
    Poller& poller_;
    Process process_;
    CpuMeter meter_;
    Duration bank_;
    Timing timing_;
    std::size_t bytes_answered_ = 0;
    std::optional<BotFailure> failure_;

    // These describe the question that was asked last.
    Phase phase_ = Phase::Start;
    std::optional<std::int64_t> turn_;
    Duration asked_at_{};
    CpuMeter::Reading before_;
    Duration time_given_{};
    Duration deadline_{};  // It moves on while the bot has no core.
    bool answered_ = false;
    bool past_deadline_ = false;
};

// The last line of standard error that is not blank, fit for a message. It may be empty.
std::string last_error_line(const Process& process);

// A shutdown or a batch system signals the processes of a job one by one. If such a signal may have
// ended the program, this waits a moment for ours, so that no result blames the program.
void allow_for_shutdown(const Termination& termination);

}  // namespace tw
