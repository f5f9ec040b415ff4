// One outside bot in one match: the question that it owes an answer to, its time bank, and the
// verdict if it fails.
#pragma once

#include <functional>

#include "outside/timing.hpp"
#include "outside/vigil.hpp"
#include "sim/bot_limits.hpp"
#include "sim/result.hpp"

namespace tw {

struct BotFailure {
    Status status;
    std::string reason;  // Such as "exited with status 3 at turn 12".
};

class BotProcess {
public:
    // Takes an answer. Fails if that is invalid.
    using Accept = std::function<void(std::string_view line)>;

    enum class Allowance : std::uint8_t { Start, Turn };

    BotProcess(const Program& program, const BotLimits& limits, Vigil& vigil);

    // `turn` is empty for the greeting, which cannot draw on the bank.
    void ask(std::string_view text, Allowance allowance, std::optional<std::int64_t> turn);

    // Looks at what has arrived by `now`. True once the bot has answered or failed. Fails if the
    // program turns out never to have started.
    bool settle(Duration now, const Accept& accept);

    Duration deadline() const { return deadline_; }
    Duration bank() const { return bank_; }
    const std::optional<BotFailure>& failure() const { return failure_; }
    Process& process() { return process_; }
    const Process& process() const { return process_; }

    // Stops the process.
    Timing final_timing();

private:
    void take_answer(std::string_view line, const Accept& accept);
    std::chrono::milliseconds allowed() const;
    Duration time_taken(Duration now);
    void charge(Duration now);
    void judge_ending(const Ending& ending);
    void judge_silence();
    void forfeit(Status status, std::string_view deed, std::string_view detail = "");

    const Program& program_;
    const BotLimits& limits_;
    Vigil& vigil_;
    Process process_;
    CoreMeter meter_;
    Duration bank_;
    Duration start_time_{};
    Timing timing_;
    std::size_t bytes_answered_ = 0;
    std::optional<BotFailure> failure_;

    // The open question.
    Allowance allowance_ = Allowance::Start;
    std::optional<std::int64_t> turn_;
    Duration asked_at_{};
    CoreMeter::Reading before_;
    Duration time_given_{};
    Duration deadline_{};  // It moves on while the bot has no core.
    bool answered_ = false;
    bool past_deadline_ = false;
};

// The last line of standard error that says anything, fit for a message; or nothing.
std::string last_words(const Process& process);

// A shutdown or a batch system signals the processes of a job one by one. If this ending may be
// the first of those, gives ours the time to come, so that no result blames the program.
void allow_for_shutdown(const Ending& ending);

}  // namespace tw
