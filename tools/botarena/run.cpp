// botarena run: plays a tournament here, or submits it to Slurm.
#include <set>

#include "botarena/commands.hpp"
#include "botarena/tournament_plan.hpp"
#include "cli/console.hpp"
#include "cli/play/play_flags.hpp"
#include "cli/streams.hpp"
#include "cli/tool.hpp"
#include "core/limits.hpp"
#include "outside/outside_match.hpp"

namespace tw::cli {
namespace {

constexpr std::int64_t kUsualTournamentMatches = 1000;

// Shows progress, and each bot's first failure as it happens.
class RunConsole final : public RunObserver {
public:
    void began(std::optional<std::int64_t> matches) override {
        progress_.emplace("match", matches, true);
    }

    void finished(const ParsedResult& result) override {
        for (const ParsedResult::Player& player : result.players) {
            if (player.forfeited()) {
                ++forfeits_;
                warn_once(player, result);
            }
        }
        if (progress_) {
            progress_->advance();
        }
    }

    std::int64_t forfeits() const { return forfeits_; }

private:
    void warn_once(const ParsedResult::Player& player, const ParsedResult& result) {
        if (failed_.insert(player.bot).second) {
            report_warning(fmt::format("bot {} forfeits match {} ({}){}{}", quote(player.bot),
                                       result.match.value_or(0), name_of(kStatuses, player.status),
                                       player.reason.empty() ? "" : ": it ", player.reason));
        }
    }

    std::optional<Progress> progress_;
    std::set<std::string> failed_;
    std::int64_t forfeits_ = 0;
};

void check_sharding(const RunRequest& request, const Tournament& tournament) {
    if ((request.shard || request.slurm_shards) &&
        (tournament.plan.is_staged() || tournament.sprt)) {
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
        return plan.in_whole_blocks(*request.matches);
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
    return plan.in_whole_blocks(kUsualTournamentMatches);
}

void warn_if_short(const Tournament& tournament) {
    const std::int64_t needed =
        tournament.schedule()->matches_per_round() * std::ssize(tournament.maps);
    if (tournament.planned_matches.value_or(needed) < needed) {
        report_warning(fmt::format("it takes {} for every line-up to play every map",
                                   count_of(needed, "match")));
    }
}

// Returns the host, having made sure of everything that can be known before the first match.
std::unique_ptr<MatchHost> prepare(const RunRequest& request, Tournament& tournament) {
    as_usage([&] { check_sharding(request, tournament); });
    tournament.planned_matches = wanted_matches(request, tournament);
    const std::optional<Seed> seed = request.resumes ? tournament.plan.seed : request.play.seed;
    tournament.plan.seed = first_seed(seed, tournament.planned_matches.value_or(1));
    if (request.resumes) {
        FileWatch(tournament.files).check();
    }
    std::unique_ptr<MatchHost> host = tournament.referee
                                          ? make_referee_host(tournament, *tournament.referee)
                                          : make_game_host(game_named(tournament.game), tournament);
    FileWatch watch(tournament.files);
    for (const OpenedFiles& opened : host->check_startup(report_warning)) {
        watch.add(opened);
    }
    tournament.files = watch.fingerprints();
    RunDirectory(request.directory).create_or_resume(tournament, seed);
    warn_if_short(tournament);
    return host;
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

std::string play_locally(const RunRequest& request, const Tournament& tournament,
                         const MatchHost& host, RunScope scope) {
    // A referee is a process too, and starts the bots itself.
    const int processes = std::max(tournament.outside_seats(), tournament.referee ? 1 : 0);
    scope.jobs = concurrent_matches(request.jobs, processes);
    set_interrupt_message(
        "interrupted; every finished match is kept, and the same command resumes");
    RunConsole console;
    const RunOutcome report =
        play_tournament(tournament, RunDirectory(request.directory), host, scope, console);
    return fmt::format("Played {}{}; {} now holds {}{}.\n{}", count_of(report.played, "match"),
                       console.forfeits() > 0
                           ? fmt::format(" with {}", count_of(console.forfeits(), "forfeit"))
                           : "",
                       printable(request.directory), request.shard ? "at least " : "",
                       count_of(report.results, "result"), report.outcome_text);
}

void run_tournament(const RunRequest& request) {
    Tournament tournament =
        request.resumes ? RunDirectory(request.directory).load() : plan_tournament(request);
    const std::unique_ptr<MatchHost> host = prepare(request, tournament);
    const RunScope scope{
        tournament.planned_matches.value_or(kMaxSafeInteger - tournament.plan.seed),
        request.duration, request.shard};
    File::standard_output().write(request.slurm_shards
                                      ? submit(request, tournament, scope, *request.slurm_shards)
                                      : play_locally(request, tournament, *host, scope));
}

}  // namespace

void declare_run(Command& command) {
    declare_run_request(command, run_tournament);
    add_game_lists(command);
    command.examples(
        {"botarena run bomber --bot arcade --bot normal --bot easy --out night",
         "botarena run bomber --bot 'new=exec:python3 bot.py' --bot normal --sprt 0,10 --out test",
         "botarena run night --for 8h"});
}

}  // namespace tw::cli
