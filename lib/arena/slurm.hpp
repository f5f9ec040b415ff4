// Hands a tournament to a Slurm cluster: an array with a task for each shard, and a job that writes
// the report when they have all ended. The nodes must share the directory.
#pragma once

#include "arena/runner.hpp"

namespace tw {

struct SlurmOrder {
    int shards = 1;
    std::optional<int> only_shard;
    std::vector<std::string> options;  // For sbatch.
    std::optional<int> jobs;           // For each task; else as its CPUs allow.
};

struct SlurmJobs {
    std::string array;
    std::string report;
};

// The tournament must have been established in the directory. The scripts and their logs go into
// its folder `slurm`.
SlurmJobs submit_to_slurm(const Tournament& tournament, const RunDirectory& directory,
                          const Shift& shift, const SlurmOrder& order);

}  // namespace tw
