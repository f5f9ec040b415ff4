#include <algorithm>

#include "arena/standings.hpp"
#include "core/table.hpp"

namespace tw {
namespace {

using Row = Standings::Row;

std::string interval_text(const Rating& rating) {
    return fmt::format("{} to {}", elo_text(rating.elo - rating.error),
                       elo_text(rating.elo + rating.error));
}

std::string heading_text(const Standings& standings) {
    const std::int64_t missing = standings.planned_matches.value_or(0) - standings.matches;
    return fmt::format(
        "{}{}\n{}\n", count_of(standings.matches, "match"),
        missing > 0 ? fmt::format(", with {} of the plan still missing", count_of(missing, "match"))
                    : "",
        standings.crowding.empty() ? "" : standings.crowding + '\n');
}

std::string ratings_text(std::span<const Row> rows) {
    const int group_count = rows.back().rating.group;
    std::string text =
        group_count > 1 ? "These groups never met, so only compare within one.\n" : "";
    for (int group = 1; group <= group_count; ++group) {
        Table table({"rank", "bot", "Elo", "+/-", "95% interval", "matches", "score"}, 2);
        int rank = 0;
        for (const auto& [bot, rating, totals, points, games] : rows) {
            if (rating.group == group) {
                table.add({std::to_string(++rank), bot, elo_text(rating.elo),
                           format_decimal(rating.error, 0), interval_text(rating),
                           std::to_string(totals.matches),
                           games > 0 ? percent_text(points / games) : "-"});
            }
        }
        text += (group_count > 1 ? fmt::format("\nGroup {}\n", group) : "") + table.text();
    }
    return text;
}

std::string parts_text(const Standings& standings) {
    std::string text;
    for (const auto& [name, rows] : standings.parts) {
        const bool lacks_anchor =
            !standings.anchor.empty() && std::ranges::count(rows, standings.anchor, &Row::bot) == 0;
        const bool is_map = standings.split_by == "map";
        text += fmt::format("\n{} {}{}\n\n{}", is_map ? "On map" : "In seat",
                            name.empty() ? "(no name)" : printable(name),
                            lacks_anchor && is_map ? ", where the anchor has not played" : "",
                            ratings_text(rows));
    }
    return text;
}

std::string pairs_text(const Standings& standings) {
    Table table({"bot", "against", "wins", "draws", "losses", "score", "Elo", "+/-", "LOS"}, 2);
    for (const EloLead& lead : standings.leads) {
        const HeadToHead& totals = lead.totals;
        table.add({standings.names[totals.first], standings.names[totals.second],
                   std::to_string(totals.wins), std::to_string(totals.draws),
                   std::to_string(totals.losses), percent_text(totals.points() / totals.games()),
                   elo_text(lead.elo), format_decimal(lead.error, 0), percent_text(lead.los),
                   lead.smoothed ? "*" : ""});
    }
    const bool any_smoothed = std::ranges::any_of(standings.leads, &EloLead::smoothed);
    return fmt::format(
        "\nHead to head\n\n{}{}", table.text(),
        any_smoothed ? "\n* The games were too few or too alike for more than a rough figure.\n"
                     : "");
}

std::string means_text(const Standings& standings) {
    const std::vector<std::string> names = standings.stat_names();
    std::vector<std::string> heading = {"bot"};
    heading.insert(heading.end(), names.begin(), names.end());
    Table table(heading, 1);
    for (const Row& row : standings.rows) {
        std::vector<std::string> cells = {row.bot};
        for (const std::string& name : names) {
            const Statistic* stat = row.totals.find_stat(name);
            cells.push_back(stat != nullptr ? mean_text(stat->mean()) : "-");
        }
        table.add(std::move(cells));
    }
    return names.empty() ? "" : fmt::format("\nMeans for a match\n\n{}", table.text());
}

std::string forfeits_text(std::span<const Row> rows) {
    Table table({"bot", "timeouts", "crashes", "invalid"}, 1);
    std::string failures;
    for (const Row& row : rows) {
        const BotTotals& totals = row.totals;
        table.add({row.bot, std::to_string(totals.timeouts), std::to_string(totals.crashes),
                   std::to_string(totals.invalid)});
        if (!totals.first_failure.empty()) {
            const std::optional<std::int64_t> match = totals.first_failed_match;
            failures += fmt::format("{} first failed{}: it {}\n", printable(row.bot),
                                    match ? fmt::format(" in match {}", *match) : "",
                                    printable(totals.first_failure));
        }
    }
    return fmt::format("\nConduct\n\n{}{}{}", table.text(), failures.empty() ? "" : "\n", failures);
}

}  // namespace

std::string standings_text(const Standings& standings) {
    std::string text = heading_text(standings) + ratings_text(standings.rows) +
                       parts_text(standings) + pairs_text(standings) + means_text(standings) +
                       forfeits_text(standings.rows);
    if (standings.sprt) {
        text += fmt::format("\n{}", standings.sprt->text());
        if (standings.sprt->decision != SprtDecision::Continue) {
            text += "A run that stops at a decision tends to overstate the Elo figures.\n";
        }
    }
    return text;
}

}  // namespace tw
