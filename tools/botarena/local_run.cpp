#include "botarena/local_run.hpp"

#include "arena/roster.hpp"
#include "cli/streams.hpp"
#include "cli/tool.hpp"
#include "outside/outside_match.hpp"

namespace tw::cli {
namespace {

void fingerprint_programs(const RunRequest& request, Tournament& tournament) {
    std::vector<FileFingerprint>& files = tournament.files;
    const auto add_command = [&](const std::string& command, const std::string& bot) {
        if (command.empty()) {
            return;
        }
        at_place(bot.empty() ? "the referee" : fmt::format("bot {}", quote(bot)), [&] {
            const std::string name = program_of(command).arguments.front();
            files.push_back(fingerprint_file(name, bot));
        });
    };
    for (const int bot : tournament.playing()) {
        add_command(tournament.seated(bot).command, tournament.bots[bot].label);
    }
    add_command(request.referee.command, "");
    for (const std::string& path : request.watched) {
        files.push_back(fingerprint_file(checked_text(path)));
    }
}

// A tournament can rank a bot that always forfeits, but the tuner can learn nothing from one.
void report_startup_failure(const Tournament& tournament, const std::string& failure) {
    if (tournament.tuning) {
        fail("{}; correct its command or the ranges of --param", failure);
    }
    report_warning(fmt::format("{}; it will forfeit like this, so try botarena check", failure));
}

}  // namespace

std::unique_ptr<MatchHost> make_host(const Tournament& tournament) {
    return tournament.referee ? make_referee_host(tournament, *tournament.referee)
                              : make_game_host(game_named(tournament.game), tournament);
}

void copy_outside_bots(Tournament& tournament, int first) {
    for (int number = first; number < std::ssize(tournament.bots); ++number) {
        if (Contestant& bot = tournament.bots[number]; !bot.command.empty()) {
            at_place(fmt::format("bot {}", quote(bot.label)), [&] {
                program_of(bot.command);
                bot.copy = make_copy(tournament, number, *make_host(tournament));
            });
        }
    }
}

void prepare_run(const RunRequest& request, Tournament& tournament) {
    const RunDirectory directory(request.directory);
    const std::optional<Seed> seed = request.resumes ? tournament.plan.seed : request.play.seed;
    tournament.plan.seed = first_seed(seed, tournament.planned_matches.value_or(1));
    if (request.resumes) {
        FileWatch(tournament.files).check();
    } else {
        if (directory.holds_run()) {
            tournament.adopt_bots(directory.settings());
        } else if (tournament.plan.kind == ScheduleKind::League) {
            copy_outside_bots(tournament, 0);
        }
        fingerprint_programs(request, tournament);
    }
    FileWatch watch(tournament.files);
    check_observing(tournament, report_warning);
    const Warn on_failure = std::bind_front(report_startup_failure, std::cref(tournament));
    for (const OpenedFiles& opened : make_host(tournament)->check_startup(on_failure)) {
        watch.add(opened);
    }
    tournament.files = watch.fingerprints();
    directory.create_or_resume(tournament, seed);
}

LocalRun::LocalRun(const RunRequest& request, Tournament& tournament)
    : request_(request), tournament_(tournament), console_(tournament) {
    set_interrupt_message(
        "interrupted; every finished match is kept, and the same command resumes");
}

const RunOutcome& LocalRun::play(RunScope scope) {
    using Clock = std::chrono::steady_clock;
    const RunDirectory directory(request_.directory);
    const std::optional<std::chrono::milliseconds> duration = scope.duration;
    const Clock::time_point start = Clock::now();
    while (true) {
        // A referee is a process too, and starts the bots itself.
        const int processes = std::max(tournament_.outside_seats(), tournament_.referee ? 1 : 0);
        scope.jobs = concurrent_matches(request_.jobs, processes);
        outcome_ =
            play_tournament(tournament_, directory, *make_host(tournament_), scope, console_);
        console_.ended();
        played_ += outcome_.played;
        if (!outcome_.have_bots_changed) {
            return outcome_;
        }
        const bool follows_plan = scope.matches == tournament_.planned_matches;
        tournament_ = directory.load();
        if (follows_plan) {
            scope.matches = tournament_.planned_matches.value_or(scope.matches);
        }
        if (duration) {
            scope.duration =
                std::chrono::ceil<std::chrono::milliseconds>(start + *duration - Clock::now());
        }
    }
}

std::string LocalRun::summary() const {
    const std::int64_t forfeits = console_.forfeits();
    return fmt::format("Played {}{}; {} now holds {}{}.\n", count_of(played_, "match"),
                       forfeits > 0 ? fmt::format(" with {}", count_of(forfeits, "forfeit")) : "",
                       printable(request_.directory), request_.shard ? "at least " : "",
                       count_of(outcome_.results, "result"));
}

}  // namespace tw::cli
