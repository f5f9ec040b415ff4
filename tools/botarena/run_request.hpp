// What `botarena run` or `tune` is asked to do: a run file if there is one, and then the flags.
#pragma once

#include <chrono>

#include "arena/slurm.hpp"
#include "cli/play/limit_flags.hpp"
#include "cli/play/play_flags.hpp"

namespace tw::cli {

enum class RunKind : std::uint8_t { Tournament, Tuning };

struct RunRequest {
    RunKind kind = RunKind::Tournament;

    // These decide the results.
    std::string game;
    PlayFlags play;
    Json file_rules = Json::object();
    std::vector<std::string> maps;
    std::vector<std::string> watched;
    bool observes_files = true;
    Referee referee;
    std::string openings_file;
    SchedulePlan plan;
    std::optional<int> legs;
    LimitFlags limits;
    SprtFlags sprt;
    std::vector<std::string> parameters;
    std::vector<std::string> opponents;

    // These say how much of the tournament to play, and where.
    std::string directory;
    bool resumes = false;  // The settings are those that the directory holds.
    std::optional<std::int64_t> matches;
    std::optional<std::chrono::milliseconds> duration;
    std::optional<Shard> shard;
    std::optional<int> jobs;
    std::optional<int> slurm_shards;
    std::vector<std::string> sbatch_options;
};

// The heading in --help of the flags that say how much to play, and where the results go.
constexpr std::string_view kRunGroup = "The run";

// Declares the argument and the flags. `act` gets the request that they add up to.
void declare_run_request(Command& command, RunKind kind,
                         std::function<void(const RunRequest&)> act);

}  // namespace tw::cli
