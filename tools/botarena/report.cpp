// botarena's commands that look back at a run: the replay of one match, and the report on all.

#include "web/report.hpp"

#include "arena/pool_labels.hpp"
#include "arena/stored_match.hpp"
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

struct StoredRunFlags {
    std::string directory;
    StreamFlags streams;
    std::optional<std::int64_t> match;
    std::optional<ReportFormat> format;
};

Json replay_of(const Game& game, const StoredMatch& stored) {
    StoredMatchInputs outsiders(stored);
    std::vector<SeatInput> inputs;
    Session session(game, stored.rules, stored.fixture(), {.inputs = &inputs});
    // Under a rule that has been corrected since, the match may not be over where it ended then.
    session.play_until(stored.result.ticks, &outsiders);
    if (hash_text(session.match().hash()) != stored.result.hash) {
        session.play_until(kMaxSafeInteger, &outsiders);
    }
    Result result = session.result();
    outsiders.finish(result);
    return record_replay(session, inputs, result);
}

void replay_match(const StoredRunFlags& flags) {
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
    const StoredMatch stored = load_matches(game, directory, std::array{*flags.match}).front();
    output.write({*flags.match, stored.result.map, stored.pairing.seed},
                 json_line(replay_of(game, stored)));
    output.finish();
}

// A match that no longer plays as it did costs the report only its button.
void add_replays(ReportContent& content, const RunDirectory& directory, int jobs) {
    std::vector<std::int64_t> numbers;
    for (const RunStatistics::Notable& notable : content.notable) {
        const std::optional<std::int64_t> match = notable.result.match;
        if (match && std::ranges::count(numbers, *match) == 0) {
            numbers.push_back(*match);
        }
    }
    const Game& game = game_named(content.tournament.game);
    const std::vector<StoredMatch> matches = load_matches(game, directory, numbers);
    struct ViewerReplay {
        std::int64_t match;
        Json data;
        std::vector<std::string> warnings;
    };
    const auto prepare_replay = [&](std::int64_t index) {
        ViewerReplay viewable{numbers[index]};
        const Warn keep = [&](const std::string& text) { viewable.warnings.push_back(text); };
        try {
            const Json replay = replay_of(game, matches[index]);
            viewable.data = viewer_data(read_recording(JsonView(replay)), {}, keep);
        } catch (const Error& error) {
            keep(fmt::format("match {} cannot be watched: {}", viewable.match, error.what()));
        }
        return viewable;
    };
    parallel_map(jobs, numbers_below(std::ssize(numbers)), prepare_replay,
                 [&](ViewerReplay viewable) {
                     std::ranges::for_each(viewable.warnings, report_warning);
                     if (!viewable.data.is_null()) {
                         content.replays.emplace(viewable.match, std::move(viewable.data));
                     }
                 });
}

void write_report(const StoredRunFlags& flags) {
    refuse_if(flags.directory.empty(), "give a tournament's directory");
    const RunDirectory directory(flags.directory);
    const Tournament tournament = directory.load();
    const std::vector<std::string> labels = tournament.labels();
    RunStatistics statistics(tournament.sprt
                                 ? std::optional(SprtState{*tournament.sprt, labels[0], labels[1]})
                                 : std::nullopt);
    check_ending(flags.streams.output, "html");
    Output output(flags.streams.output, Content::Text);
    PoolLabels maps(tournament);
    const auto add = [&](ParsedResult result) {
        result.map = maps.next(result);
        statistics.add(result);
    };
    const ReadSummary summary = read_results(std::array{flags.directory}, add, report_warning);
    ReportContent content{tournament, statistics, standings_of(statistics.tally())};
    add_run_facts(content.standings, statistics.tally(), summary);
    content.notable = statistics.notable(content.standings);
    const bool names_markdown = to_lower(flags.streams.output).ends_with(".md");
    if (flags.format ? flags.format == ReportFormat::Markdown : names_markdown) {
        output.write({.name = "report"}, report_markdown(content));
    } else {
        if (!tournament.referee) {
            add_replays(content, directory, flags.streams.jobs);
        }
        output.write({.name = "report"}, report_html(content));
    }
    output.finish();
}

}  // namespace

void declare_replay(Command& command) {
    auto& flags = command.settings<StoredRunFlags>();
    command.argument("DIR", "A tournament's directory", path(flags.directory))
        .argument("MATCH", "The number of a match", integer(flags.match, 0, kMaxSafeInteger));
    add_output_flag(command, flags.streams);
    command.examples({"botarena replay night 17 | render -o match.html"});
    command.action([&] { replay_match(flags); });
}

void declare_report(Command& command) {
    auto& flags = command.settings<StoredRunFlags>();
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
