// Shows how a run is going: on a terminal its standings, and in a log a line now and then. It also
// warns of each bot's first failure, and of its first malformed `draw`, as they happen.
#pragma once

#include <set>

#include "arena/runner.hpp"
#include "cli/console.hpp"

namespace tw::cli {

// It may follow one run through several calls of play_tournament.
class RunConsole final : public RunObserver {
public:
    explicit RunConsole(const Tournament& tournament) : tournament_(tournament) {}

    void found(const ParsedResult& result) override { tally_.add(result); }
    void began(std::optional<std::int64_t> matches, const Schedule& schedule) override;
    void finished(const ParsedResult& result) override;
    void drew_badly(const std::string& bot, std::int64_t match, std::string_view error) override;

    // Call it after each play_tournament.
    void ended();

    std::int64_t forfeits() const { return forfeits_; }

private:
    using Clock = std::chrono::steady_clock;

    const std::string& table();
    std::string standings_table() const;
    std::string log_line() const;
    std::optional<SprtState> sprt() const;

    const Tournament& tournament_;
    const Schedule* schedule_ = nullptr;
    Tally tally_;
    std::optional<std::int64_t> total_;
    std::optional<Progress> progress_;
    std::set<std::string> failed_;
    std::set<std::string> drew_badly_;
    std::int64_t forfeits_ = 0;
    std::string table_;
    Clock::time_point table_due_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point last_logged_ = start_;
};

}  // namespace tw::cli
