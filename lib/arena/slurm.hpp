// Hands a tournament to a Slurm cluster: an array with a task for each shard, and a job that writes
// the report when they have all ended. The nodes must share the directory.
#pragma once

#include "arena/runner.hpp"

namespace tw {

struct SlurmRequest {
    int shards = 1;
    std::optional<int> only_shard;
    std::vector<std::string> options;  // For sbatch.
    std::optional<int> jobs;           // For each task; by default its CPUs decide.
};

// The ids of the submitted jobs.
struct SlurmJobs {
    std::string array;
    std::string report;
};

// The directory must hold the tournament. The scripts and their logs go into its folder `slurm`.
SlurmJobs submit_to_slurm(const Tournament& tournament, const RunDirectory& directory,
                          const RunScope& scope, const SlurmRequest& request);

}  // namespace tw
