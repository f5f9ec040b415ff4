#include "outside/bot_process.hpp"

#include <algorithm>
#include <cassert>
#include <csignal>
#include <cstring>
#include <thread>
#include <utility>

#include <unistd.h>

#include "core/utf8.hpp"
#include "outside/environment.hpp"
#include "outside/sandbox.hpp"

namespace tw {
namespace {

using Milliseconds = std::chrono::milliseconds;

// Answers are kept for the replay, so their sum is bounded too.
constexpr std::size_t kMostBytesAnswered = std::size_t{32} << 20;

// The exit statuses with which shells and their like report on a child.
constexpr int kShellCannotRun = 126;
constexpr int kShellNotFound = 127;
constexpr int kShellSignalBase = 128;

Timing::Microseconds in_microseconds(Duration time) {
    return std::chrono::ceil<Timing::Microseconds>(time);
}

// A turn shorter than this needs no reading of the core meter.
Duration metering_interval(const BotLimits& limits) {
    constexpr int kReadingsPerTurn = 10;
    return Milliseconds(
        std::clamp<std::int64_t>(limits.turn_ms / kReadingsPerTurn, 1, kReadingsPerTurn));
}

// Recognises a message such as "python3: can't open file 'bto.py'".
bool complains_of_missing_file(std::string_view errors, const std::string& argument) {
    const bool like_path = argument.find_first_of("./") != std::string::npos &&
                           std::isalpha(static_cast<unsigned char>(argument.back())) != 0 &&
                           argument.find_first_of(" \n(=") == std::string::npos;
    const std::string_view name = std::string_view(argument).substr(argument.rfind('/') + 1);
    return like_path && errors.find(name) != std::string_view::npos &&
           ::access(argument.c_str(), F_OK) != 0;
}

// Fails if the way that a process ended shows that its command is wrong, not its code.
void check_started(const Program& program, const Process& process, const Termination& termination) {
    if (termination.cause == Termination::Cause::NotStarted) {
        const bool is_format = termination.number == ENOEXEC || termination.number == ENOENT;
        fail("cannot start {}: {}{}", program.path, std::strerror(termination.number),
             is_format ? "; a script must begin with #! and the path of its interpreter" : "");
    }
    if (termination.cause != Termination::Cause::Exited || termination.number == 0) {
        return;
    }
    const std::string errors = process.error_tail();
    const auto is_missing = [&](const std::string& argument) {
        return complains_of_missing_file(errors, argument);
    };
    if (termination.number == kShellCannotRun || termination.number == kShellNotFound ||
        errors.starts_with("bwrap: ") ||
        std::any_of(program.arguments.begin() + 1, program.arguments.end(), is_missing)) {
        fail("cannot start: it exited with status {} and said: {}{}", termination.number,
             last_error_line(process), sandbox_remedy(errors));
    }
}

}  // namespace

BotProcess::BotProcess(const Program& program, const BotLimits& limits, Poller& poller)
    : program_(program),
      limits_(limits),
      poller_(poller),
      process_(program, limits.memory_mb),
      meter_(process_.cpu_meter()),
      bank_(Milliseconds(limits.bank_ms)) {
    poller.add(process_);
}

void BotProcess::ask(std::string_view text, Phase phase, std::optional<std::int64_t> turn) {
    assert(!failure_);
    phase_ = phase;
    turn_ = turn;
    answered_ = false;
    past_deadline_ = false;
    asked_at_ = poller_.now();
    if (asked_at_ - meter_.last().at > metering_interval(limits_)) {
        meter_.read(asked_at_);
    }
    before_ = meter_.last();
    time_given_ = time_limit() + (turn ? bank_ : Duration());
    deadline_ = asked_at_ + time_given_;
    process_.send(text);
}

bool BotProcess::poll_answer(Duration now, const Accept& accept) {
    if (const auto line = answered_ ? std::nullopt : process_.take_line()) {
        take_answer(*line, accept);
    }
    if (failure_) {
        return true;
    }
    if (answered_ && !process_.has_unsent()) {
        charge(now);
        return true;
    }
    deadline_ = now + time_given_ - time_taken(now);
    const std::string_view unfinished = answered_ ? "" : process_.unread();
    const bool is_over = process_.termination() || past_deadline_;
    if (is_over && (!is_utf8(unfinished) || unfinished.find('\0') != std::string_view::npos)) {
        forfeit(Status::Invalid, fmt::format("wrote {}", quote(mask_secrets(unfinished))),
                "expected text");
    } else if (unfinished.size() > Process::kLongestLine) {
        forfeit(Status::Invalid,
                fmt::format("wrote a line of over {}", count_of(Process::kLongestLine, "byte")));
    } else if (const std::optional<Termination>& termination = process_.termination()) {
        forfeit_for_exit(*termination);
    } else if (std::exchange(past_deadline_, now >= deadline_) && past_deadline_) {
        // The pipes have been read once more since the deadline.
        forfeit_for_silence();
    }
    return failure_.has_value();
}

Timing BotProcess::final_timing() {
    Timing timing = timing_;
    timing.cpu = Timing::Microseconds(process_.stop().cpu_microseconds);
    return timing;
}

void BotProcess::take_answer(std::string_view line, const Accept& accept) {
    answered_ = true;
    try {
        bytes_answered_ += line.size() - accept(line);
        if (bytes_answered_ > kMostBytesAnswered) {
            fail("the answers of one match are limited to {}",
                 count_of(kMostBytesAnswered, "byte"));
        }
    } catch (const Error& error) {
        // The cause may quote a part of a secret, which could not be recognised.
        const std::string shown = mask_secrets(line);
        forfeit(Status::Invalid, fmt::format("answered {}", quote(shown)),
                shown == line ? error.what() : "that is no valid answer");
    }
}

Milliseconds BotProcess::time_limit() const {
    return Milliseconds(phase_ == Phase::Start ? limits_.start_ms : limits_.turn_ms);
}

Duration BotProcess::time_taken(Duration now) {
    if (now - std::max(asked_at_, meter_.last().at) > metering_interval(limits_) ||
        (now > meter_.last().at && now - asked_at_ >= time_limit())) {
        meter_.read(now);
    }
    return meter_.last().at > asked_at_ ? meter_.own_time(before_, asked_at_, now)
                                        : now - asked_at_;
}

void BotProcess::charge(Duration now) {
    const Duration taken = time_taken(now);
    if (phase_ == Phase::Start) {
        timing_.slowest_start = in_microseconds(taken);
        timing_.waited += timing_.slowest_start;
    } else {
        timing_.add_answer(in_microseconds(taken));
        timing_.queued += in_microseconds(now - asked_at_ - taken);
    }
    if (turn_) {
        bank_ -= std::clamp<Duration>(taken - time_limit(), {}, bank_);
    }
}

void BotProcess::forfeit_for_exit(const Termination& termination) {
    if (phase_ == Phase::Start) {
        check_started(program_, process_, termination);
    }
    allow_for_shutdown(termination);
    forfeit(Status::Crash, termination_text(termination, limits_.memory_mb));
}

void BotProcess::forfeit_for_silence() {
    const std::string limit =
        turn_ ? fmt::format("{} ms and its bank of {} ms", time_limit().count(), limits_.bank_ms)
              : fmt::format("{} ms", time_limit().count());
    const std::string late = fmt::format("took more than {}", limit);
    if (process_.closed_its_output()) {
        forfeit(Status::Crash, "closed its standard output");
    } else if (process_.closed_its_input()) {
        forfeit(Status::Crash, "closed its standard input");
    } else if (process_.has_unsent()) {
        forfeit(Status::Timeout, late, "it is not reading its input");
    } else if (!process_.unread().empty()) {
        forfeit(Status::Timeout, late,
                fmt::format("it wrote {} and no newline", quote(mask_secrets(process_.unread()))));
    } else {
        forfeit(
            Status::Timeout, late,
            bytes_answered_ == 0 || turn_ == 0 ? "does it flush its output after each line?" : "");
    }
}

void BotProcess::forfeit(Status status, std::string_view fault, std::string_view detail) {
    const std::string moment = turn_ ? fmt::format("turn {}", *turn_) : "the start";
    failure_ = {status,
                fmt::format("{} at {}{}{}", fault, moment, detail.empty() ? "" : ": ", detail)};
    process_.stop();
}

std::string last_error_line(const Process& process) {
    constexpr std::size_t kLongest = 200;
    const std::string errors = process.error_tail();
    const std::string_view text = trim(errors);
    return printable(first_characters(text.substr(text.rfind('\n') + 1), kLongest));
}

void allow_for_shutdown(const Termination& termination) {
    constexpr Milliseconds kLongestWait{500};
    const int signal_number =
        termination.cause == Termination::Cause::Signalled ? termination.number
        : termination.cause == Termination::Cause::Exited  ? termination.number - kShellSignalBase
                                                           : 0;
    if (std::ranges::count(std::array{SIGHUP, SIGINT, SIGTERM, SIGKILL}, signal_number) > 0) {
        std::this_thread::sleep_for(kLongestWait);
    }
}

}  // namespace tw
