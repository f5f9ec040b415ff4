// botarena tune: searches for good values of a bot's numbers, and tests them on fresh seeds.

#include "arena/tuner.hpp"
#include "botarena/commands.hpp"
#include "botarena/local_run.hpp"
#include "botarena/tuning_plan.hpp"
#include "core/limits.hpp"
#include "json/writer.hpp"
#include "outside/program.hpp"

namespace tw::cli {
namespace {

constexpr std::int64_t kUsualTuningMatches = 10'000;

// A tenth of the matches go to the test. A short run gives it more, up to half, so that it can
// tell.
std::int64_t test_size(std::int64_t matches) {
    constexpr std::int64_t kUsualParts = 10;
    constexpr std::int64_t kLeastUseful = 200;
    return std::max(matches / kUsualParts, std::min(matches / 2, kLeastUseful));
}

// The match after the last test.
std::int64_t tested_until(const Tournament& tournament) {
    const std::vector<MatchRange> tests = tournament.tuning.value_or(Tuning()).tests;
    return tests.empty() ? 0 : tests.back().last + 1;
}

// Returns nothing if time is to end the run. A stored run is only finished, unless more is asked.
std::optional<std::int64_t> tuning_matches(const RunRequest& request,
                                           const Tournament& tournament) {
    if (request.duration && !request.matches) {
        return std::nullopt;
    }
    const std::int64_t stored =
        std::max(tournament.planned_matches.value_or(0), tested_until(tournament));
    return tournament.plan.in_whole_seeds(
        request.matches.value_or(stored > 0 ? stored : kUsualTuningMatches));
}

// Plays trials until the matches or the time are nearly used up, and stores where their test lies.
void search(const RunRequest& request, Tournament& tournament, LocalRun& run) {
    constexpr int kTrialsPerTest = 6;  // When time is the limit.
    const SchedulePlan plan = tournament.plan;
    const std::int64_t first = tested_until(tournament);
    const std::int64_t end = tournament.planned_matches.value_or(kMaxSafeInteger - plan.seed);
    const std::int64_t planned_test = plan.in_whole_seeds(test_size(end - first));
    RunScope scope{std::max(end - planned_test, first + plan.matches_per_seed())};
    if (request.duration) {
        scope.duration = *request.duration * kTrialsPerTest / (kTrialsPerTest + 1);
    }
    const std::int64_t reached = plan.in_whole_seeds(std::max(run.play(scope).end, first + 1));
    const std::int64_t size = reached < scope.matches
                                  ? plan.in_whole_seeds((reached - first) / kTrialsPerTest + 1)
                                  : planned_test;
    tournament = RunDirectory(request.directory).update([&](Tournament& stored) {
        if (stored.tuning) {
            stored.tuning->tests.push_back({reached, reached + size - 1});
        }
    });
}

void tune_bot(const RunRequest& request, bool as_json) {
    const RunDirectory directory(request.directory);
    Tournament tournament = request.resumes ? directory.load() : plan_tuning(request);
    if (!tournament.tuning) {
        fail("{0} holds a tournament; go on with botarena run {0}", request.directory);
    }
    tournament.planned_matches = tuning_matches(request, tournament);
    prepare_run(request, tournament);
    LocalRun run(request, tournament);
    // A test that was interrupted is finished first. That ends a run which only time limits.
    const bool was_testing = run.play({tested_until(tournament)}).played > 0;
    if (tournament.planned_matches ? *tournament.planned_matches > tested_until(tournament)
                                   : !was_testing) {
        search(request, tournament, run);
        run.play({tested_until(tournament)});
    }
    const TuningOutcome outcome = tuning_outcome(directory);
    if (outcome.always_forfeited) {
        fail("the bot forfeited every match, so nothing was tuned; botarena rate {} says why",
             shell_quote(request.directory));
    }
    File::standard_output().write(as_json ? json_line(outcome.json())
                                          : run.summary() + outcome.text());
}

}  // namespace

void declare_tune(Command& command) {
    bool& as_json = command.settings<bool>();
    declare_run_request(command, RunKind::Tuning,
                        [&as_json](const RunRequest& request) { tune_bot(request, as_json); });
    command.group(kRunGroup).flag(
        "--json", "Print one JSON object with the tuned bot and its values", as_json);
    add_game_lists(command);
    command.examples(
        {"botarena tune bomber --bot normal --param reaction=0..30 --param greed=0..20 --out tuned",
         "botarena tune bomber --bot 'exec:./bot {fear}' --param fear=0..1 --for 1h --out tuned"});
}

}  // namespace tw::cli
