// The matches of a batch, one after another. Match k, counted across all maps, has seed S + k.
#pragma once

#include "cli/batch.hpp"
#include "cli/project_stream.hpp"
#include "outside/outside_bots.hpp"

namespace tw::cli {

class Fixtures {
public:
    // Each map is checked against all of `rule_sets`.
    Fixtures(const Game& game, std::vector<Settings> rule_sets, const BatchFlags& flags,
             Fixture first);

    std::optional<Fixture> next();

    // Finishes the output unless every map failed, then ends the tool if any did.
    void finish(Output& output) const;

private:
    void check_next() const;
    bool next_map();

    const Game& game_;
    std::vector<Settings> rule_sets_;
    std::int64_t matches_;
    Fixture next_;
    std::optional<ProjectStream> maps_;
    std::int64_t left_on_map_ = 0;
};

// What all the ways of running a batch start from.
struct Batch {
    const Game& game;
    const Settings& rules;
    const BatchFlags& flags;
    Fixture first;  // Without a map.
    Supervision supervision;
};

void play_for_results(const Batch& batch);
void play_to_annotate(const Batch& batch);
void play_sweep(const Batch& batch, std::string_view sweep_flag);

// Plays on to the end, for a result, or to `stop_at`, for a snapshot. `events` are those that the
// session's watchers fill, if asked for.
struct PlayedOn {
    std::optional<Result> result;
    Json document;
};

PlayedOn play_on(Session& session, const Supervision& supervision, const RecordFlags& flags,
                 const std::vector<Event>& events);

}  // namespace tw::cli
