// The matches of a batch, one after another. Match k, counted across all maps, has seed S + k.
#pragma once

#include <set>

#include "cli/play/batch.hpp"
#include "cli/project_stream.hpp"
#include "outside/outside_bots.hpp"
#include "sim/transcript.hpp"

namespace tw::cli {

// What all the ways of running a batch start from.
struct Batch {
    const Game& game;
    const Settings& rules;
    const BatchFlags& flags;
    Fixture first;  // Without a map.
    BotLimits limits;
    // If no bot is named, this one takes the seats that a map has left.
    const Bot* default_bot = nullptr;
};

struct BatchFixture : Fixture {
    std::optional<Original> original;  // Of its map.
};

class FixtureSource {
public:
    // Each map is checked against all of `rule_sets`.
    FixtureSource(const Batch& batch, std::vector<Settings> rule_sets);

    std::optional<BatchFixture> next();

    // Finishes the output unless every map failed, then ends the tool if any did.
    void finish(Output& output) const;

private:
    void check_next() const;
    void fill_seats();
    bool next_map();

    const Batch& batch_;
    std::vector<Settings> rule_sets_;
    BatchFixture next_;
    std::optional<ProjectStream> maps_;
    std::int64_t left_on_map_ = 0;
    std::size_t seats_so_far_ = 0;  // On the last map that was accepted.
};

// A table of measures would hide that a bot failed, so each bot's first forfeit is reported.
class ForfeitWarnings {
public:
    void warn_if_new(const Result& result);

private:
    std::set<std::string> reported_;
};

// Prints each verdict that failed, and gives whether there was one.
bool report_failures(const Result& result);

void play_for_results(const Batch& batch);
void play_to_annotate(const Batch& batch);
void play_sweep(const Batch& batch, std::string_view sweep_flag);

// Plays on to the end, for a result, or to `stop_at`, for a snapshot. `events` are those that the
// session's watchers fill, if asked for.
struct ContinuedMatch {
    std::optional<Result> result;
    Json document;
    Transcript transcript;
};

ContinuedMatch continue_match(Session& session, const BotLimits& limits, const RecordFlags& flags,
                              const std::vector<Event>& events);

}  // namespace tw::cli
