// Standard error: one-line messages, and a progress bar that keeps out of their way.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace tw::cli {

void set_tool_name(const char* name);
const char* tool_name();

// Silences warnings and progress.
void be_quiet();

void report_error(std::string_view message);
void report_warning(const std::string& message);

// A line about work that goes on for long, for a log.
void report_progress(std::string_view message);

// What --strict does with a warning.
[[noreturn]] void fail_strictly(const std::string& message);

// Shows only on a terminal, and only once the work has taken long enough to wonder.
class Progress {
public:
    // Without a total it shows the count and the rate. Results that stream to the same terminal
    // are progress enough; `wanted` is false then.
    Progress(std::string noun, std::optional<std::int64_t> total, bool wanted);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    void advance();

    // Has the whole lines that `lines` returns shown above the bar.
    void show_above(std::function<std::string()> lines) { above_ = std::move(lines); }

    bool is_visible() const { return visible_; }

    // Clears the line for other output.
    static void finish();

private:
    using Clock = std::chrono::steady_clock;

    std::string line(double seconds) const;

    std::string noun_;
    std::optional<std::int64_t> total_;
    bool visible_;
    std::function<std::string()> above_;
    std::int64_t done_ = 0;
    Clock::time_point start_ = Clock::now();
    Clock::time_point last_shown_ = start_;
};

}  // namespace tw::cli
