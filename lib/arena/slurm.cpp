#include "arena/slurm.hpp"

#include <algorithm>
#include <array>
#include <fstream>

#include "io/atomic_file.hpp"
#include "outside/run_once.hpp"

namespace tw {
namespace {

// The shell words that start botarena. A program made with run_toolkit needs the tool's name too.
std::string botarena_command() {
    std::ifstream command_line("/proc/self/cmdline");
    std::string first_argument;
    std::getline(std::getline(command_line, first_argument, '\0'), first_argument, '\0');
    return shell_quote(std::filesystem::read_symlink("/proc/self/exe").string()) +
           (first_argument == "botarena" ? " botarena" : "");
}

// Tasks start where we are, since bots' commands may hold relative paths.
std::string job_script(std::string_view arguments) {
    constexpr std::string_view kCpus = "${SLURM_CPUS_PER_TASK:-${SLURM_CPUS_ON_NODE:-1}}";
    return fmt::format("#!/bin/sh\nset -e\ncpus={}\ncd {}\nexec {} {}\n", kCpus,
                       shell_quote(std::filesystem::current_path().string()), botarena_command(),
                       arguments);
}

// Slurm's own count of tasks is wrong when only some are submitted again, so N is spelled out.
std::string shard_arguments(const Tournament& tournament, const std::string& folder,
                            const RunScope& scope, const SlurmRequest& request) {
    const int cores_each = std::max(1, tournament.outside_seats());
    return fmt::format(
        R"(run {} --shard "$SLURM_ARRAY_TASK_ID/{}" --jobs {}{}{})", shell_quote(folder),
        request.shards,
        request.jobs ? std::to_string(*request.jobs)
                     : fmt::format("$((cpus > {0} ? cpus / {0} : 1))", cores_each),
        tournament.planned_matches ? fmt::format(" --matches {}", scope.matches) : "",
        scope.duration ? fmt::format(" --for {}ms", scope.duration->count()) : "");
}

// To sbatch, a % in the name of a log begins a pattern.
std::string log_option(const std::string& folder, std::string_view name) {
    return fmt::format("--output={}/slurm/{}", fill_placeholders(folder, {{"%", "%%"}}), name);
}

// Keeps the options that say where, for whom and within what limits any job may run.
std::vector<std::string> report_options(std::span<const std::string> options) {
    const std::vector<std::string_view> for_any_job = split(
        "--account -A --partition -p --qos -q --clusters -M --constraint -C --time -t --mem "
        "--reservation --wckey --comment --export --mail-user --mail-type --exclude -x",
        ' ');
    std::vector<std::string> kept;
    bool is_kept = false;
    for (const std::string& word : options) {
        if (word.starts_with('-')) {
            const std::size_t length = word.starts_with("--") ? word.find('=') : 2;
            is_kept = std::ranges::count(for_any_job, word.substr(0, length)) > 0;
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
    constexpr std::chrono::minutes kLongestWait{5};
    options.insert(options.begin(), {"sbatch", "--parsable", "--open-mode=append"});
    options.insert(options.end(), users_options.begin(), users_options.end());
    options.push_back(script);
    const Program sbatch = program_of_words(std::move(options));
    const std::string line =
        at_place("sbatch", [&] { return run_once(sbatch, "", kLongestWait).last_line; });
    std::string job = line.substr(0, line.find(';'));
    if (!parse_integer(job)) {
        fail("sbatch printed {} in place of a job's id", quote(line));
    }
    return job;
}

}  // namespace

SlurmJobs submit_to_slurm(const Tournament& tournament, const RunDirectory& directory,
                          const RunScope& scope, const SlurmRequest& request) {
    const std::string folder = std::filesystem::canonical(directory.path());
    const std::string shard_script = fmt::format("{}/slurm/shard.sh", folder);
    const std::string report_script = fmt::format("{}/slurm/report.sh", folder);
    make_directory(directory.path() / "slurm");
    write_file(shard_script, job_script(shard_arguments(tournament, folder, scope, request)));
    write_file(report_script,
               job_script(fmt::format("report {0} -o {0}/report.html", shell_quote(folder))));
    SlurmJobs jobs;
    jobs.array = submit({"--job-name=botarena", log_option(folder, "shard-%a.log"),
                         request.only_shard ? fmt::format("--array={}", *request.only_shard)
                                            : fmt::format("--array=0-{}", request.shards - 1)},
                        request.options, shard_script);
    // After a failed task, a job that waited for success would wait for ever.
    jobs.report = at_place(fmt::format("job {} is submitted, but not its report", jobs.array), [&] {
        return submit({"--job-name=botarena-report", log_option(folder, "report.log"),
                       fmt::format("--dependency=afterany:{}", jobs.array)},
                      report_options(request.options), report_script);
    });
    return jobs;
}

}  // namespace tw
