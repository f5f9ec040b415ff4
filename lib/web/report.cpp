#include "web/report.hpp"

#include <algorithm>

#include "core/data.hpp"
#include "json/writer.hpp"
#include "web/markup.hpp"
#include "web/report_matches.hpp"
#include "web/report_tables.hpp"
#include "web/report_tuning.hpp"
#include "web/viewer.hpp"

namespace tw {
namespace {

constexpr std::size_t kMostLines = 8;

// The first few checkpoints are mostly noise, and would flatten the rest of the chart.
constexpr std::size_t kNoisyPart = 12;

std::string report_title(const ReportContent& content) {
    std::set<std::string> games;
    for (const Tournament& run : content.runs) {
        games.insert(run.game);
    }
    return fmt::format("{}: {}", content.tuning ? "Tuning" : "Tournament",
                       join(std::vector(games.begin(), games.end()), ", "));
}

// What one run's settings add, each as a sentence.
std::vector<std::string> run_notes(const Tournament& run) {
    std::vector<std::string> notes;
    std::vector<std::string> retired;
    for (const Contestant& bot : run.bots) {
        if (bot.is_retired) {
            retired.push_back(bot.label);
        }
    }
    if (!retired.empty()) {
        notes.push_back(fmt::format("Retired: {}.", join(retired, ", ")));
    }
    if (!run.rules.empty()) {
        notes.push_back(fmt::format("Changed rules: {}", json_text(run.rules)));
    }
    return notes;
}

ArticleSection overview(const ReportContent& content) {
    const Standings& standings = content.standings;
    const bool has_several = content.runs.size() > 1;
    ArticleSection section{report_title(content)};
    std::vector<std::string> origins;
    for (const Tournament& run : content.runs) {
        origins.push_back(has_several ? fmt::format("{} (seed {})", run.directory, run.plan.seed)
                                      : fmt::format("seed {}", run.plan.seed));
    }
    std::vector<std::string> ends;
    for (const auto& [end, count] : content.statistics.ends()) {
        ends.push_back(fmt::format("{} {}", end.empty() ? "unknown" : end, count));
    }
    const std::int64_t missing = standings.planned_matches.value_or(0) - standings.matches;
    section.paragraphs.push_back(fmt::format(
        "{}{}, from {}{}. Ended by: {}.", count_of(standings.matches, "match"),
        content.tuning ? "" : " between " + count_of(std::ssize(standings.rows), "bot"),
        join(origins, ", "), missing > 0 ? fmt::format("; {} more were planned", missing) : "",
        join(ends, ", ")));
    if (!standings.gaps.empty()) {
        section.paragraphs.push_back(
            fmt::format("Results are missing in {}, the first from match {}.",
                        count_of(std::ssize(standings.gaps), "gap"), standings.gaps.front().first));
    }
    if (!standings.crowding.empty()) {
        section.paragraphs.push_back(standings.crowding);
    }
    for (const Tournament& run : content.runs) {
        for (const std::string& note : run_notes(run)) {
            section.paragraphs.push_back(has_several ? run.directory + ": " + note : note);
        }
    }
    return section;
}

ArticleSection ratings_over_time(const Standings& standings,
                                 const std::vector<RunStatistics::Checkpoint>& history) {
    const std::span<const Standings::Row> shown =
        std::span(standings.rows).first(std::min(standings.rows.size(), kMostLines));
    ArticleSection section{"Ratings over time", {}, {"Matches"}};
    Chart chart{"Elo, with 95% intervals", "matches played"};
    for (const Standings::Row& bot : shown) {
        ChartLine line{bot.bot, line_color(chart.lines.size())};
        for (const RunStatistics::Checkpoint& checkpoint :
             std::span(history).subspan(history.size() / kNoisyPart)) {
            const auto row = std::ranges::find(checkpoint.rows, bot.bot, &Standings::Row::bot);
            if (row != checkpoint.rows.end()) {
                line.points.emplace_back(checkpoint.matches, row->rating.estimate());
            }
        }
        chart.lines.push_back(std::move(line));
        section.heading.push_back(bot.bot);
    }
    section.chart = std::move(chart);
    if (shown.size() < standings.rows.size()) {
        section.paragraphs.push_back(fmt::format("Of the {} strongest.", shown.size()));
    }
    add_history_table(section, history, [&](const RunStatistics::Checkpoint& checkpoint) {
        TableRow entries;
        for (const Standings::Row& bot : shown) {
            const auto row = std::ranges::find(checkpoint.rows, bot.bot, &Standings::Row::bot);
            entries.push_back(
                number_entry(row != checkpoint.rows.end() ? elo_text(row->rating.elo) : ""));
        }
        return entries;
    });
    return section;
}

ArticleSection sprt_path(const SprtState& state,
                         const std::vector<RunStatistics::Checkpoint>& history) {
    ArticleSection section{"Sequential test", {}, {"Matches", "LLR"}};
    const std::string conclusion = state.text();
    for (const std::string_view line : split(trim(conclusion), '\n')) {
        section.paragraphs.emplace_back(line);
    }
    ChartLine line{"LLR", line_color(1), {{0, {}}}};
    for (const RunStatistics::Checkpoint& checkpoint : history) {
        line.points.emplace_back(checkpoint.matches,
                                 Estimate{checkpoint.llr, checkpoint.llr, checkpoint.llr});
    }
    section.chart = Chart{.title = "Log-likelihood ratio",
                          .x_title = "matches played",
                          .lines = {line},
                          .levels = {{"accept H1", state.test.upper_bound()},
                                     {"accept H0", state.test.lower_bound()}}};
    add_history_table(section, history, [](const RunStatistics::Checkpoint& checkpoint) {
        return TableRow{number_entry(fmt::format("{:.2f}", checkpoint.llr))};
    });
    return section;
}

Article rating_sections(const ReportContent& content) {
    const Standings& standings = content.standings;
    const std::vector<RunStatistics::Checkpoint> history = content.statistics.history();
    Article article = {standings_section(standings),
                       leads_section(standings, content.statistics.tally()),
                       head_to_head_section(standings)};
    if (standings.sprt) {
        article.push_back(sprt_path(*standings.sprt, history));
    }
    if (history.size() > 1) {
        article.push_back(ratings_over_time(standings, history));
    }
    if (!standings.stat_names().empty()) {
        article.push_back(means_section(standings));
    }
    article.push_back(seats_section(standings, content.statistics));
    if (content.statistics.maps().size() > 1) {
        article.push_back(maps_section(standings, content.statistics));
    }
    return article;
}

Article report_of(const ReportContent& content) {
    Article article = content.tuning ? tuning_sections(*content.tuning) : rating_sections(content);
    article.push_back(failures_section(content));
    article.push_back(notable_section(content));
    std::ranges::move(losses_sections(content), std::back_inserter(article));
    std::erase_if(article, [](const ArticleSection& section) { return section.rows.empty(); });
    article.insert(article.begin(), overview(content));
    return article;
}

}  // namespace

std::string report_html(const ReportContent& content) {
    const Article article = report_of(content);
    HtmlPage page{article.front().title, viewer_style().append(data_file("web/report.css")),
                  viewer_script("report_page"), article_html(article)};
    for (const auto& [match, data] : content.replays) {
        page.body += data_element(replay_id(match), data);
    }
    return page_html(page);
}

std::string report_markdown(const ReportContent& content) {
    return article_markdown(report_of(content));
}

}  // namespace tw
