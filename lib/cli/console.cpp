#include "cli/console.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstdio>

#include <fmt/core.h>
#include <unistd.h>

#include "core/error.hpp"
#include "core/text.hpp"

namespace tw::cli {
namespace {

constexpr std::chrono::milliseconds kRedrawInterval{250};
constexpr std::int64_t kBarWidth = 20;
constexpr const char* kEraseLine = "\r\x1b[K";
constexpr const char* kEraseLineAbove = "\x1b[A\x1b[K";

// A line that wrapped could not be erased by counting lines.
constexpr const char* kStopWrapping = "\x1b[?7l";
constexpr const char* kResumeWrapping = "\x1b[?7h";

const char* current_tool = "tilewright";
bool quiet = false;
std::atomic<std::ptrdiff_t> progress_lines = 0;

std::string erasure() {
    std::string codes;
    for (std::ptrdiff_t lines = progress_lines.exchange(0); lines > 0; --lines) {
        codes += codes.empty() ? kEraseLine : kEraseLineAbove;
    }
    return codes;
}

void erase_progress() {
    std::fputs(erasure().c_str(), stderr);
}

void report(std::string_view prefix, std::string_view message) {
    erase_progress();
    std::fputs(fmt::format("{}: {}{}\n", current_tool, prefix, printable(message)).c_str(), stderr);
}

std::string clock_text(double seconds) {
    const std::chrono::hh_mm_ss time{std::chrono::seconds(std::llround(seconds))};
    return fmt::format("{}:{:02}:{:02}", time.hours().count(), time.minutes().count(),
                       time.seconds().count());
}

}  // namespace

void set_tool_name(const char* name) {
    current_tool = name;
}

const char* tool_name() {
    return current_tool;
}

void be_quiet() {
    quiet = true;
}

void report_error(std::string_view message) {
    report("", message);
}

void report_warning(const std::string& message) {
    if (!quiet) {
        report("warning: ", message);
    }
}

void report_progress(std::string_view message) {
    if (!quiet) {
        report("progress: ", message);
    }
}

void fail_strictly(const std::string& message) {
    fail("{} (a failure because of --strict)", message);
}

Progress::Progress(std::string noun, std::optional<std::int64_t> total, bool wanted)
    : noun_(std::move(noun)),
      total_(total),
      visible_(wanted && !quiet && ::isatty(STDERR_FILENO) != 0) {}

Progress::~Progress() {
    erase_progress();
}

void Progress::finish() {
    erase_progress();
}

void Progress::advance() {
    ++done_;
    if (!visible_ || Clock::now() - last_shown_ < kRedrawInterval) {
        return;
    }
    last_shown_ = Clock::now();
    const double seconds = std::chrono::duration<double>(last_shown_ - start_).count();
    const std::string text = (above_ ? above_() : "") + line(seconds);
    std::fputs((erasure() + kStopWrapping + text + kResumeWrapping).c_str(), stderr);
    progress_lines = std::ranges::count(text, '\n') + 1;
}

std::string Progress::line(double seconds) const {
    const double rate = static_cast<double>(done_) / seconds;
    if (!total_) {
        return fmt::format("{}, {:.1f} a second", count_of(done_, noun_), rate);
    }
    const std::string bar(std::min(kBarWidth, kBarWidth * done_ / *total_), '#');
    return fmt::format("[{:.<{}}] {} of {}, {:.1f} a second, {} left", bar, kBarWidth, done_,
                       count_of(*total_, noun_), rate,
                       clock_text(static_cast<double>(*total_ - done_) / rate));
}

}  // namespace tw::cli
