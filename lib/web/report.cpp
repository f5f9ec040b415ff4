#include "web/report.hpp"

#include <algorithm>

#include "core/data.hpp"
#include "json/writer.hpp"
#include "web/markup.hpp"
#include "web/report_tables.hpp"
#include "web/viewer.hpp"

namespace tw {
namespace {

constexpr std::size_t kMostLines = 8;
constexpr std::size_t kHistoryRows = 6;

// The first few checkpoints are mostly noise, and would flatten the rest of the chart.
constexpr std::size_t kNoisyPart = 12;

std::string replay_id(std::int64_t match) {
    return fmt::format("match-{}", match);
}

ArticleSection overview(const ReportContent& content) {
    const Tournament& run = content.tournament;
    const Standings& standings = content.standings;
    ArticleSection section{fmt::format("Tournament: {}", run.game)};
    std::vector<std::string> ends;
    for (const auto& [end, count] : content.statistics.ends()) {
        ends.push_back(fmt::format("{} {}", end.empty() ? "unknown" : end, count));
    }
    const std::int64_t missing = standings.planned_matches.value_or(0) - standings.matches;
    section.paragraphs.push_back(fmt::format(
        "{} between {}, from seed {}{}. Ended by: {}.", count_of(standings.matches, "match"),
        count_of(std::ssize(standings.rows), "bot"), run.plan.seed,
        missing > 0 ? fmt::format("; {} more were planned", missing) : "", join(ends, ", ")));
    if (!standings.gaps.empty()) {
        section.paragraphs.push_back(
            fmt::format("Results are missing in {}, the first from match {}.",
                        count_of(std::ssize(standings.gaps), "gap"), standings.gaps.front().first));
    }
    if (!standings.crowding.empty()) {
        section.paragraphs.push_back(standings.crowding);
    }
    if (!run.rules.empty()) {
        section.paragraphs.push_back(fmt::format("Changed rules: {}", json_text(run.rules)));
    }
    return section;
}

// Adds a row for each of a few evenly spread checkpoints, filled by entries(checkpoint).
template <typename Entries>
void add_history_table(ArticleSection& section, std::span<const RunStatistics::Checkpoint> history,
                       Entries entries) {
    const std::size_t count = std::min(history.size(), kHistoryRows);
    for (std::size_t row = 1; row <= count; ++row) {
        const RunStatistics::Checkpoint& checkpoint = history[row * history.size() / count - 1];
        section.rows.push_back({number_entry(std::to_string(checkpoint.matches))});
        std::ranges::move(entries(checkpoint), std::back_inserter(section.rows.back()));
    }
    section.table_only_in_markdown = true;
}

ArticleSection ratings_over_time(const Standings& standings,
                                 std::span<const RunStatistics::Checkpoint> history) {
    const std::span<const Standings::Row> shown =
        std::span(standings.rows).first(std::min(standings.rows.size(), kMostLines));
    ArticleSection section{"Ratings over time", {}, {"Matches"}};
    Chart chart{"Elo, with 95% intervals", "matches played"};
    for (const Standings::Row& bot : shown) {
        ChartLine line{bot.bot, line_color(chart.lines.size())};
        for (const RunStatistics::Checkpoint& checkpoint :
             history.subspan(history.size() / kNoisyPart)) {
            const auto row = std::ranges::find(checkpoint.rows, bot.bot, &Standings::Row::bot);
            if (row != checkpoint.rows.end()) {
                line.points.emplace_back(checkpoint.matches, estimate_of(row->rating));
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
                         std::span<const RunStatistics::Checkpoint> history) {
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

ArticleSection failures(const ReportContent& content) {
    std::int64_t total = 0;
    for (const Standings::Row& row : content.standings.rows) {
        total += row.totals.failures();
    }
    ArticleSection section{"Failures",
                           {total == 0 ? "No bot failed."
                                       : fmt::format("{} in all; these are the first of each kind.",
                                                     count_of(total, "forfeit"))},
                           {"Match", "Bot", "Status", "Reason", "End of its standard error"}};
    for (const auto& [match, player] : content.statistics.failures()) {
        section.rows.push_back({number_entry(match ? std::to_string(*match) : ""),
                                {player.bot},
                                {std::string(name_of(kStatuses, player.status))},
                                {player.reason},
                                {player.error_tail, TableEntry::Kind::Output}});
    }
    return section;
}

ArticleSection notable_matches(const ReportContent& content) {
    ArticleSection section{
        "Notable matches", {}, {"", "Match", "Why", "Players, with their ranks", "Map", "Ticks"}};
    for (const auto& [why, result] : content.notable) {
        std::vector<std::string> players;
        players.reserve(result.players.size());
        for (const ParsedResult::Player& player : result.players) {
            players.push_back(fmt::format("{} ({})", player.bot, player.rank));
        }
        const std::int64_t match = result.match.value_or(-1);
        section.rows.push_back(
            {{content.replays.contains(match) ? replay_id(match) : "", TableEntry::Kind::Replay},
             number_entry(std::to_string(match)),
             {why},
             {join(players, ", ")},
             {result.map},
             number_entry(std::to_string(result.ticks))});
    }
    return section;
}

Article report_of(const ReportContent& content) {
    const Standings& standings = content.standings;
    const std::vector<RunStatistics::Checkpoint> history = content.statistics.history();
    Article article = {overview(content), standings_section(standings),
                       head_to_head_section(standings)};
    if (standings.sprt) {
        article.push_back(sprt_path(*standings.sprt, history));
    }
    if (!history.empty()) {
        article.push_back(ratings_over_time(standings, history));
    }
    if (!standings.stat_names().empty()) {
        article.push_back(means_section(standings));
    }
    article.push_back(seats_section(standings, content.statistics));
    article.push_back(maps_section(standings, content.statistics));
    article.push_back(failures(content));
    article.push_back(notable_matches(content));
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
