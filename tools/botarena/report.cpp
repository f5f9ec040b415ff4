// botarena report: one page, or Markdown, on one or more runs.

#include "web/report.hpp"

#include "botarena/commands.hpp"
#include "botarena/rating_flags.hpp"
#include "botarena/replay.hpp"
#include "cli/console.hpp"
#include "cli/play/play_flags.hpp"
#include "cli/streams.hpp"
#include "core/ranges.hpp"
#include "web/viewer.hpp"

namespace tw::cli {
namespace {

enum class ReportFormat : std::uint8_t { Html, Markdown };

constexpr NameTable<ReportFormat, 2> kReportFormats = {
    {{"html", ReportFormat::Html}, {"markdown", ReportFormat::Markdown}}};

struct ReportFlags {
    std::vector<std::string> directories;
    StreamFlags streams;
    RatingOptions rating;
    std::optional<ReportFormat> format;
};

// A match that no longer plays as it did costs the report only its button.
void add_replays(ReportContent& content, int run, int jobs) {
    const Tournament& tournament = content.runs[run];
    std::vector<std::int64_t> numbers;
    for (const auto& [its_run, match] : matches_to_watch(content)) {
        if (its_run == run) {
            numbers.push_back(match);
        }
    }
    if (tournament.referee || numbers.empty()) {
        return;
    }
    const Game& game = game_named(tournament.game);
    const std::vector<StoredMatch> matches =
        load_matches(game, RunDirectory(tournament.directory), numbers);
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
                         content.replays[{run, viewable.match}] = std::move(viewable.data);
                     }
                 });
}

// A run's own test says nothing of the results of other runs.
std::optional<SprtState> test_of(std::span<const Tournament> runs) {
    const Tournament& run = runs.front();
    if (runs.size() > 1 || !run.sprt) {
        return std::nullopt;
    }
    return SprtState{*run.sprt, run.bots[0].label, run.bots[1].label};
}

void write_report(const ReportFlags& flags) {
    refuse_if(flags.directories.empty(), "give a tournament's directory");
    const std::vector<Tournament> runs = map_to_vector(
        flags.directories, [](const std::string& path) { return RunDirectory(path).settings(); });
    RunStatistics statistics(test_of(runs), flags.rating);
    MapLabels maps(flags.directories);
    check_ending(flags.streams.output, "html");
    Output output(flags.streams.output, Content::Text);
    const auto add = [&](ParsedResult result) {
        result.map = maps.next(result);
        statistics.add(result);
    };
    const ReadSummary summary = read_results(flags.directories, add, report_warning);
    ReportContent content{runs, statistics, standings_of(statistics.tally(), flags.rating)};
    flags.rating.check_anchor(statistics.tally());
    add_run_facts(content.standings, statistics.tally(), summary);
    if (runs.size() == 1 && runs.front().tuning) {
        content.tuning = tuning_outcome(RunDirectory(runs.front().directory));
    }
    const bool names_markdown = to_lower(flags.streams.output).ends_with(".md");
    if (flags.format ? flags.format == ReportFormat::Markdown : names_markdown) {
        output.write({.name = "report"}, report_markdown(content));
    } else {
        for (int run = 0; run < std::ssize(runs); ++run) {
            add_replays(content, run, flags.streams.jobs);
        }
        output.write({.name = "report"}, report_html(content));
    }
    output.finish();
}

}  // namespace

void declare_report(Command& command) {
    auto& flags = command.settings<ReportFlags>();
    command
        .argument("DIR", "A tournament's directory; several are rated together",
                  each(flags.directories))
        .option("--format FORMAT", "What to write (default: markdown if -o ends in .md, else html)",
                choice(flags.format, kReportFormats));
    add_anchor_flag(command, flags.rating);
    add_output_flag(command, flags.streams);
    add_jobs_flag(command, flags.streams.jobs);
    command.examples(
        {"botarena report night -o night.html", "botarena report night --format markdown"});
    command.action([&] { write_report(flags); });
}

}  // namespace tw::cli
