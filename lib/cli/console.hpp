// Standard error: one-line messages, and a progress bar that keeps out of their way.
#pragma once

#include <chrono>
#include <cstdint>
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

    // Clears the line for other output.
    static void finish();

private:
    using Clock = std::chrono::steady_clock;

    std::string line(double seconds) const;

    std::string noun_;
    std::optional<std::int64_t> total_;
    bool visible_;
    std::int64_t done_ = 0;
    Clock::time_point start_ = Clock::now();
    Clock::time_point last_shown_ = start_;
};

}  // namespace tw::cli
