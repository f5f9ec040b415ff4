// botarena run: plays a tournament here, or submits it to Slurm.

#include <algorithm>

#include "botarena/commands.hpp"
#include "botarena/local_run.hpp"
#include "botarena/tournament_plan.hpp"
#include "cli/console.hpp"
#include "cli/play/play_flags.hpp"
#include "core/limits.hpp"

namespace tw::cli {
namespace {

constexpr std::int64_t kUsualTournamentMatches = 1000;

void check_sharding(const RunRequest& request, const Tournament& tournament) {
    if ((request.shard || request.slurm_shards) && (tournament.is_adaptive() || tournament.sprt)) {
        fail("{} depends on earlier results, so it cannot go with {}",
             tournament.sprt
                 ? "--sprt"
                 : fmt::format("--schedule {}", name_of(kScheduleKinds, tournament.plan.kind)),
             request.shard ? "--shard" : "--slurm");
    }
    if (request.shard && request.slurm_shards && request.shard->count != request.slurm_shards) {
        fail("--shard I/N with --slurm N submits one task again, so the two N must be the same");
    }
    if (!request.sbatch_options.empty() && !request.slurm_shards) {
        fail("--sbatch needs --slurm N");
    }
}

// Returns nothing if time, the SPRT or a final is to end the run.
std::optional<std::int64_t> wanted_matches(const RunRequest& request,
                                           const Tournament& tournament) {
    const SchedulePlan& plan = tournament.plan;
    if (request.matches) {
        return plan.in_whole_seeds(*request.matches);
    }
    if (request.duration) {
        return std::nullopt;
    }
    if (request.resumes && tournament.planned_matches) {
        return tournament.planned_matches;
    }
    if (tournament.sprt || plan.kind == ScheduleKind::Knockout) {
        return std::nullopt;
    }
    // Bots that were added since may have raised the usual number.
    const RunDirectory directory(request.directory);
    const Tournament stored = directory.holds_run() ? directory.settings() : tournament;
    const bool has_grown = std::ranges::any_of(stored.bots, &Contestant::is_added);
    return std::max(plan.in_whole_seeds(kUsualTournamentMatches),
                    has_grown ? stored.planned_matches.value_or(0) : 0);
}

void warn_if_short(const Tournament& tournament) {
    const std::int64_t needed =
        tournament.schedule()->matches_per_round() * std::ssize(tournament.maps);
    if (tournament.planned_matches.value_or(needed) < needed && !tournament.states_rounds()) {
        report_warning(fmt::format("it takes {} for every line-up to play every map",
                                   count_of(needed, "match")));
    }
}

std::string submit(const RunRequest& request, const Tournament& tournament, const RunScope& scope,
                   int shards) {
    const SlurmRequest order{shards,
                             request.shard ? std::optional(request.shard->index) : std::nullopt,
                             request.sbatch_options, request.jobs};
    const SlurmJobs jobs =
        submit_to_slurm(tournament, RunDirectory(request.directory), scope, order);
    return fmt::format(
        "Submitted job {} with {}, and job {} to write {}.\n", jobs.array,
        count_of(request.shard ? 1 : shards, "shard"), jobs.report,
        printable((std::filesystem::path(request.directory) / "report.html").string()));
}

void run_tournament(const RunRequest& request) {
    Tournament tournament =
        request.resumes ? RunDirectory(request.directory).load() : plan_tournament(request);
    if (tournament.tuning) {
        fail("{0} holds a run of the tuner; go on with botarena tune {0}", request.directory);
    }
    as_usage([&] { check_sharding(request, tournament); });
    tournament.planned_matches = wanted_matches(request, tournament);
    prepare_run(request, tournament);
    warn_if_short(tournament);
    const RunScope scope{
        tournament.planned_matches.value_or(kMaxSafeInteger - tournament.plan.seed),
        request.duration, request.shard};
    if (request.slurm_shards) {
        File::standard_output().write(submit(request, tournament, scope, *request.slurm_shards));
        return;
    }
    LocalRun run(request, tournament);
    const std::string outcome = run.play(scope).outcome_text;
    File::standard_output().write(run.summary() + outcome);
}

}  // namespace

void declare_run(Command& command) {
    declare_run_request(command, RunKind::Tournament, run_tournament);
    add_game_lists(command);
    command.examples(
        {"botarena run bomber --bot arcade --bot normal --bot easy --out night",
         "botarena run bomber --bot 'new=exec:python3 bot.py' --bot normal --sprt 0,10 --out test",
         "botarena run night --for 8h"});
}

}  // namespace tw::cli
