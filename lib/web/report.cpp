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

DocumentSection overview(const ReportFacts& facts) {
    const Tournament& run = facts.tournament;
    const Standings& standings = facts.standings;
    DocumentSection section{fmt::format("Tournament: {}", run.game)};
    std::vector<std::string> ends;
    for (const auto& [end, count] : facts.digest.ends()) {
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

// Some checkpoints, evenly spread, each with cells(checkpoint).
template <typename Cells>
void add_history_table(DocumentSection& section, std::span<const Digest::Checkpoint> history,
                       Cells cells) {
    const std::size_t count = std::min(history.size(), kHistoryRows);
    for (std::size_t row = 1; row <= count; ++row) {
        const Digest::Checkpoint& checkpoint = history[row * history.size() / count - 1];
        section.rows.push_back({number_cell(std::to_string(checkpoint.matches))});
        std::ranges::move(cells(checkpoint), std::back_inserter(section.rows.back()));
    }
    section.table_only_in_markdown = true;
}

DocumentSection ratings_over_time(const Standings& standings,
                                  std::span<const Digest::Checkpoint> history) {
    const std::span<const Standings::Row> shown =
        std::span(standings.rows).first(std::min(standings.rows.size(), kMostLines));
    DocumentSection section{"Ratings over time", {}, {"Matches"}};
    Chart chart{"Elo, with 95% intervals", "matches played"};
    for (const Standings::Row& bot : shown) {
        ChartLine line{bot.bot, line_color(chart.lines.size())};
        for (const Digest::Checkpoint& checkpoint : history.subspan(history.size() / kNoisyPart)) {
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
    add_history_table(section, history, [&](const Digest::Checkpoint& checkpoint) {
        DocumentRow cells;
        for (const Standings::Row& bot : shown) {
            const auto row = std::ranges::find(checkpoint.rows, bot.bot, &Standings::Row::bot);
            cells.push_back(
                number_cell(row != checkpoint.rows.end() ? elo_text(row->rating.elo) : ""));
        }
        return cells;
    });
    return section;
}

DocumentSection sprt_path(const SprtState& state, std::span<const Digest::Checkpoint> history) {
    DocumentSection section{"Sequential test", {}, {"Matches", "LLR"}};
    const std::string verdict = state.text();
    for (const std::string_view line : split(trim(verdict), '\n')) {
        section.paragraphs.emplace_back(line);
    }
    ChartLine line{"LLR", line_color(1), {{0, {}}}};
    for (const Digest::Checkpoint& checkpoint : history) {
        line.points.emplace_back(checkpoint.matches,
                                 Estimate{checkpoint.llr, checkpoint.llr, checkpoint.llr});
    }
    section.chart = Chart{.title = "Log-likelihood ratio",
                          .x_title = "matches played",
                          .lines = {line},
                          .levels = {{"accept H1", state.test.upper_bound()},
                                     {"accept H0", state.test.lower_bound()}}};
    add_history_table(section, history, [](const Digest::Checkpoint& checkpoint) {
        return DocumentRow{number_cell(fmt::format("{:.2f}", checkpoint.llr))};
    });
    return section;
}

DocumentSection failures(const ReportFacts& facts) {
    std::int64_t total = 0;
    for (const Standings::Row& row : facts.standings.rows) {
        total += row.conduct.failures();
    }
    DocumentSection section{
        "Failures",
        {total == 0 ? "No bot failed."
                    : fmt::format("{} in all; these are the first of each kind.",
                                  count_of(total, "forfeit"))},
        {"Match", "Bot", "Status", "Reason", "End of its standard error"}};
    for (const auto& [match, player] : facts.digest.failures()) {
        section.rows.push_back({number_cell(match ? std::to_string(*match) : ""),
                                {player.bot},
                                {std::string(name_of(kStatuses, player.status))},
                                {player.reason},
                                {player.error_tail, DocumentCell::Kind::Output}});
    }
    return section;
}

DocumentSection notable_matches(const ReportFacts& facts) {
    DocumentSection section{
        "Notable matches", {}, {"", "Match", "Why", "Players, with their ranks", "Map", "Ticks"}};
    for (const auto& [why, finish] : facts.notable) {
        std::vector<std::string> players;
        players.reserve(finish.players.size());
        for (const Finish::Player& player : finish.players) {
            players.push_back(fmt::format("{} ({})", player.bot, player.rank));
        }
        const std::int64_t match = finish.match.value_or(-1);
        section.rows.push_back(
            {{facts.replays.contains(match) ? replay_id(match) : "", DocumentCell::Kind::Replay},
             number_cell(std::to_string(match)),
             {why},
             {join(players, ", ")},
             {finish.map},
             number_cell(std::to_string(finish.ticks))});
    }
    return section;
}

Document report_of(const ReportFacts& facts) {
    const Standings& standings = facts.standings;
    const std::vector<Digest::Checkpoint> history = facts.digest.history();
    Document document = {overview(facts), standings_section(standings),
                         head_to_head_section(standings)};
    if (standings.sprt) {
        document.push_back(sprt_path(*standings.sprt, history));
    }
    if (!history.empty()) {
        document.push_back(ratings_over_time(standings, history));
    }
    if (!standings.stat_names().empty()) {
        document.push_back(means_section(standings));
    }
    document.push_back(seats_section(standings, facts.digest));
    document.push_back(maps_section(standings, facts.digest));
    document.push_back(failures(facts));
    document.push_back(notable_matches(facts));
    return document;
}

}  // namespace

std::string report_html(const ReportFacts& facts) {
    const Document document = report_of(facts);
    Page page{document.front().title, viewer_style().append(data_file("web/report.css")),
              viewer_script("report_page"), document_html(document)};
    for (const auto& [match, data] : facts.replays) {
        page.body += data_element(replay_id(match), data);
    }
    return page_html(page);
}

std::string report_markdown(const ReportFacts& facts) {
    return document_markdown(report_of(facts));
}

}  // namespace tw
