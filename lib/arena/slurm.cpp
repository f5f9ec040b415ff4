#include "arena/slurm.hpp"

#include <algorithm>
#include <array>

#include "io/atomic_file.hpp"
#include "outside/one_shot.hpp"

namespace tw {
namespace {

// Tasks start where we are, since bots' commands may hold relative paths.
std::string job_script(std::string_view arguments) {
    constexpr std::string_view kCpus = "${SLURM_CPUS_PER_TASK:-${SLURM_CPUS_ON_NODE:-1}}";
    return fmt::format("#!/bin/sh\nset -e\ncpus={}\ncd {}\nexec {} {}\n", kCpus,
                       shell_word(std::filesystem::current_path().string()),
                       shell_word(std::filesystem::read_symlink("/proc/self/exe").string()),
                       arguments);
}

// Slurm's own count of tasks is wrong when only some are submitted again, so N is spelled out.
std::string shard_arguments(const Tournament& tournament, const std::string& folder,
                            const Shift& shift, const SlurmOrder& order) {
    const int cores_each = std::max(1, tournament.outside_seats());
    return fmt::format(
        R"(run {} --shard "$SLURM_ARRAY_TASK_ID/{}" --jobs {}{}{})", shell_word(folder),
        order.shards,
        order.jobs ? std::to_string(*order.jobs)
                   : fmt::format("$((cpus > {0} ? cpus / {0} : 1))", cores_each),
        tournament.planned_matches ? fmt::format(" --matches {}", shift.matches) : "",
        shift.duration ? fmt::format(" --for {}ms", shift.duration->count()) : "");
}

// To sbatch, a % in the name of a log begins a pattern.
std::string log_option(const std::string& folder, std::string_view name) {
    std::string option = "--output=";
    for (const char letter : folder) {
        option.append(letter == '%' ? 2 : 1, letter);
    }
    return fmt::format("{}/slurm/{}", option, name);
}

// Those that say where, for whom and within what limits any job may run. The others shape the
// array.
std::vector<std::string> report_options(std::span<const std::string> options) {
    constexpr auto kForAnyJob = std::to_array<std::string_view>({"--account",
                                                                 "-A",
                                                                 "--partition",
                                                                 "-p",
                                                                 "--qos",
                                                                 "-q",
                                                                 "--clusters",
                                                                 "-M",
                                                                 "--constraint",
                                                                 "-C",
                                                                 "--time",
                                                                 "-t",
                                                                 "--mem",
                                                                 "--reservation",
                                                                 "--wckey",
                                                                 "--comment",
                                                                 "--export",
                                                                 "--mail-user",
                                                                 "--mail-type",
                                                                 "--exclude",
                                                                 "-x"});
    std::vector<std::string> kept;
    bool is_kept = false;
    for (const std::string& word : options) {
        if (word.starts_with('-')) {
            const std::size_t length = word.starts_with("--") ? word.find('=') : 2;
            is_kept = std::ranges::count(kForAnyJob, word.substr(0, length)) > 0;
        }
        if (is_kept) {
            kept.push_back(word);
        }
    }
    return kept;
}

// Returns the job's id.
std::string submit(std::vector<std::string> options, std::span<const std::string> users_options,
                   const std::string& script) {
    constexpr std::chrono::minutes kPatience{5};
    options.insert(options.begin(), {"sbatch", "--parsable", "--open-mode=append"});
    options.insert(options.end(), users_options.begin(), users_options.end());
    options.push_back(script);
    const Program sbatch = program_of_words(std::move(options));
    const std::string line =
        at_place("sbatch", [&] { return run_once(sbatch, "", kPatience).last_line; });
    std::string job = line.substr(0, line.find(';'));
    if (!parse_integer(job)) {
        fail("sbatch printed {} in place of a job's id", quote(line));
    }
    return job;
}

}  // namespace

SlurmJobs submit_to_slurm(const Tournament& tournament, const RunDirectory& directory,
                          const Shift& shift, const SlurmOrder& order) {
    const std::string folder = std::filesystem::canonical(directory.path());
    const std::string shard_script = fmt::format("{}/slurm/shard.sh", folder);
    const std::string report_script = fmt::format("{}/slurm/report.sh", folder);
    make_directory(directory.path() / "slurm");
    write_file(shard_script, job_script(shard_arguments(tournament, folder, shift, order)));
    write_file(report_script,
               job_script(fmt::format("report {0} -o {0}/report.html", shell_word(folder))));
    SlurmJobs jobs;
    jobs.array = submit({"--job-name=botarena", log_option(folder, "shard-%a.log"),
                         order.only_shard ? fmt::format("--array={}", *order.only_shard)
                                          : fmt::format("--array=0-{}", order.shards - 1)},
                        order.options, shard_script);
    // After a failed task, a job that waited for success would wait for ever.
    jobs.report = at_place(fmt::format("job {} is submitted, but not its report", jobs.array), [&] {
        return submit({"--job-name=botarena-report", log_option(folder, "report.log"),
                       fmt::format("--dependency=afterany:{}", jobs.array)},
                      report_options(order.options), report_script);
    });
    return jobs;
}

}  // namespace tw
