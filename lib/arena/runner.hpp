// Plays what a tournament's directory still lacks, and appends each result as it finishes.
#pragma once

#include <chrono>
#include <functional>

#include "arena/host.hpp"
#include "arena/run_directory.hpp"

namespace tw {

// How much of a tournament one call of `botarena run` plays, and on how many threads.
struct RunScope {
    std::int64_t matches = 0;                           // Matches with lower numbers are wanted.
    std::optional<std::chrono::milliseconds> duration;  // After it, no block is begun.
    std::optional<Shard> shard;
    int jobs = 1;
};

// Follows a run's progress. It is called on any thread, but on one at a time.
class RunObserver {
public:
    virtual ~RunObserver() = default;

    // Gets each result that the directory held already.
    virtual void found(const ParsedResult& result) = 0;

    // `matches` is the number left to play, if that is known. The schedule outlives all calls.
    virtual void began(std::optional<std::int64_t> matches, const Schedule& schedule) = 0;
    virtual void finished(const ParsedResult& result) = 0;

    // A bot's `draw` was malformed in that match; see Notebook::draw_error.
    virtual void drew_badly(const std::string& bot, std::int64_t match, std::string_view error) = 0;
};

struct RunOutcome {
    std::int64_t played = 0;
    std::int64_t results = 0;  // In the directory, without those of shards that ran meanwhile.
    std::string outcome_text;  // Lines about the schedule and the SPRT.
    std::int64_t end = 0;      // One more than the highest match that has a result.

    // A bot was added or retired, so the run stopped early. It can go on with the new settings.
    bool have_bots_changed = false;
};

// The directory must hold the tournament; see RunDirectory::create_or_resume.
RunOutcome play_tournament(const Tournament& tournament, const RunDirectory& directory,
                           const MatchHost& host, const RunScope& scope, RunObserver& observer);

}  // namespace tw
