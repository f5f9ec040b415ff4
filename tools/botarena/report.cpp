// botarena's commands that look back at a run: the replay of one match, and the report on all.

#include "web/report.hpp"

#include "arena/past_match.hpp"
#include "arena/pool_labels.hpp"
#include "botarena/commands.hpp"
#include "cli/console.hpp"
#include "cli/play/play_flags.hpp"
#include "cli/streams.hpp"
#include "core/limits.hpp"
#include "web/viewer.hpp"

namespace tw::cli {
namespace {

enum class ReportFormat : std::uint8_t { Html, Markdown };

constexpr NameTable<ReportFormat, 2> kReportFormats = {
    {{"html", ReportFormat::Html}, {"markdown", ReportFormat::Markdown}}};

struct LookBackFlags {
    std::string directory;
    Streams streams;
    std::optional<std::int64_t> match;
    std::optional<ReportFormat> format;
};

Json replay_of(const Game& game, const PastMatch& past) {
    PastOutsiders outsiders(past);
    std::vector<SeatInput> inputs;
    Session session(game, past.rules, past.fixture(), {.inputs = &inputs});
    // Under a rule that has been corrected since, the match may not be over where it ended then.
    session.play_until(past.finish.ticks, &outsiders);
    if (hash_text(session.match().hash()) != past.finish.hash) {
        session.play_until(kMaxSafeInteger, &outsiders);
    }
    Result result = session.result();
    outsiders.finish(result);
    return record_replay(session, inputs, result);
}

void replay_match(const LookBackFlags& flags) {
    if (!flags.match) {
        throw UsageError("give a tournament's directory and the number of a match");
    }
    const RunDirectory directory(flags.directory);
    const Tournament tournament = directory.settings();
    if (tournament.referee) {
        fail("{} was played by a referee, so there are no replays", flags.directory);
    }
    const Game& game = game_named(tournament.game);
    Output output(flags.streams.output, Content::Lines);
    const PastMatch past = recall_matches(game, directory, std::array{*flags.match}).front();
    output.write({*flags.match, past.finish.map, past.pairing.seed},
                 json_line(replay_of(game, past)));
    output.finish();
}

// A match that no longer plays as it did costs the report only its button.
void add_replays(ReportFacts& facts, const RunDirectory& directory, int jobs) {
    std::vector<std::int64_t> numbers;
    for (const Digest::Notable& notable : facts.notable) {
        const std::optional<std::int64_t> match = notable.finish.match;
        if (match && std::ranges::count(numbers, *match) == 0) {
            numbers.push_back(*match);
        }
    }
    const Game& game = game_named(facts.tournament.game);
    const std::vector<PastMatch> matches = recall_matches(game, directory, numbers);
    struct Filmed {
        std::int64_t match;
        Json data;
        std::vector<std::string> warnings;
    };
    const auto film = [&](std::int64_t index) {
        Filmed filmed{numbers[index]};
        const Warn keep = [&](const std::string& text) { filmed.warnings.push_back(text); };
        try {
            const Json replay = replay_of(game, matches[index]);
            filmed.data = viewer_data(read_recording(JsonView(replay)), {}, keep);
        } catch (const Error& error) {
            keep(fmt::format("match {} cannot be watched: {}", filmed.match, error.what()));
        }
        return filmed;
    };
    parallel_map(jobs, numbers_below(std::ssize(numbers)), film, [&](Filmed filmed) {
        std::ranges::for_each(filmed.warnings, report_warning);
        if (!filmed.data.is_null()) {
            facts.replays.emplace(filmed.match, std::move(filmed.data));
        }
    });
}

void write_report(const LookBackFlags& flags) {
    refuse_if(flags.directory.empty(), "give a tournament's directory");
    const RunDirectory directory(flags.directory);
    const Tournament tournament = directory.load();
    const std::vector<std::string> labels = tournament.labels();
    Digest digest(tournament.sprt ? std::optional(SprtState{*tournament.sprt, labels[0], labels[1]})
                                  : std::nullopt);
    check_ending(flags.streams.output, "html");
    Output output(flags.streams.output, Content::Text);
    PoolLabels maps(tournament);
    const auto add = [&](Finish finish) {
        finish.map = maps.next(finish);
        digest.add(finish);
    };
    const Survey survey = read_results(std::array{flags.directory}, add, report_warning);
    ReportFacts facts{tournament, digest, standings_of(digest.tally())};
    add_run_facts(facts.standings, digest.tally(), survey);
    facts.notable = digest.notable(facts.standings);
    const bool names_markdown = to_lower(flags.streams.output).ends_with(".md");
    if (flags.format ? flags.format == ReportFormat::Markdown : names_markdown) {
        output.write({.name = "report"}, report_markdown(facts));
    } else {
        if (!tournament.referee) {
            add_replays(facts, directory, flags.streams.jobs);
        }
        output.write({.name = "report"}, report_html(facts));
    }
    output.finish();
}

}  // namespace

void declare_replay(Command& command) {
    auto& flags = command.settings<LookBackFlags>();
    command.argument("DIR", "A tournament's directory", path(flags.directory))
        .argument("MATCH", "The number of a match", integer(flags.match, 0, kMaxSafeInteger));
    add_output_flag(command, flags.streams);
    command.examples({"botarena replay night 17 | render -o match.html"});
    command.action([&] { replay_match(flags); });
}

void declare_report(Command& command) {
    auto& flags = command.settings<LookBackFlags>();
    command.argument("DIR", "A tournament's directory", path(flags.directory))
        .option("--format FORMAT", "What to write (default: markdown if -o ends in .md, else html)",
                choice(flags.format, kReportFormats));
    add_output_flag(command, flags.streams);
    add_jobs_flag(command, flags.streams.jobs);
    command.examples(
        {"botarena report night -o night.html", "botarena report night --format markdown"});
    command.action([&] { write_report(flags); });
}

}  // namespace tw::cli
