#include "web/report_tables.hpp"

#include <algorithm>

#include "core/table.hpp"

namespace tw {
namespace {

// A table with a column for each bot shows at most this many.
constexpr std::size_t kMostColumns = 16;

std::span<const Standings::Row> strongest(const Standings& standings, ArticleSection& section) {
    if (standings.rows.size() > kMostColumns) {
        section.paragraphs.push_back(fmt::format("Of the {} strongest bots.", kMostColumns));
    }
    return std::span(standings.rows).first(std::min(standings.rows.size(), kMostColumns));
}

TableEntry share_entry(const RunStatistics::Points& total, double equal_share) {
    if (total.matches == 0) {
        return number_entry("");
    }
    const Estimate share = share_of(total.points, total.matches);
    const double lead = share.value - equal_share;
    const double room = std::max(lead > 0 ? 1 - equal_share : equal_share, 1e-9);
    return number_entry(share_text(share), 0.5 + lead / room / 2);
}

RunStatistics::Points points_of(const RunStatistics::PointsByBot& column, const std::string& bot) {
    const auto found = column.find(bot);
    return found == column.end() ? RunStatistics::Points() : found->second;
}

TableEntry head_to_head_entry(const Standings& standings, const std::string& bot,
                              const std::string& other) {
    for (const EloLead& lead : standings.leads) {
        HeadToHead games = lead.totals;
        const std::pair names(standings.names[games.first], standings.names[games.second]);
        if (names == std::pair(other, bot)) {
            std::swap(games.wins, games.losses);
        } else if (names != std::pair(bot, other)) {
            continue;
        }
        const double score = games.points() / games.games();
        return number_entry(fmt::format("{} ({}–{}–{})", percent_text(score), games.wins,
                                        games.draws, games.losses),
                            score);
    }
    return number_entry("");
}

}  // namespace

ArticleSection standings_section(const Standings& standings) {
    ArticleSection section{
        "Standings",
        {standings.anchor.empty()
             ? "Elo has mean zero; ± is the 95% interval."
             : fmt::format("The rating of {} is fixed; ± is the 95% interval of the lead over it.",
                           standings.anchor)},
        {"", "Bot", "Elo", "±", "", "Score", "Matches", "Timeouts", "Crashes", "Invalid"}};
    double lowest = standings.rows.front().rating.elo;
    double highest = lowest + 1;
    for (const Standings::Row& row : standings.rows) {
        lowest = std::min(lowest, row.rating.estimate().low);
        highest = std::max(highest, row.rating.estimate().high);
    }
    const bool has_groups =
        standings.rows.front().rating.group != standings.rows.back().rating.group;
    for (const auto& [bot, rating, totals, points, games] : standings.rows) {
        const auto position = [&](double elo) { return (elo - lowest) / (highest - lowest); };
        const Estimate elo = rating.estimate();
        section.rows.push_back(
            {number_entry(std::to_string(section.rows.size() + 1)),
             {has_groups ? fmt::format("{} (group {})", bot, rating.group) : bot},
             number_entry(elo_text(rating.elo)),
             number_entry(fmt::format("{:.0f}", rating.error)),
             {"",
              TableEntry::Kind::Range,
              {},
              {position(elo.value), position(elo.low), position(elo.high)}},
             number_entry(games > 0 ? percent_text(points / games) : ""),
             number_entry(std::to_string(totals.matches)),
             number_entry(std::to_string(totals.timeouts)),
             number_entry(std::to_string(totals.crashes)),
             number_entry(std::to_string(totals.invalid))});
    }
    if (has_groups) {
        section.paragraphs.emplace_back(
            "The groups never met, so ratings compare only within one.");
    }
    return section;
}

ArticleSection leads_section(const Standings& standings, const Tally& tally) {
    ArticleSection section{"Leads",
                           {"A lead is sure if all of its 95% interval lies above zero."},
                           {"Bot", "Over", "Elo", "95% interval", "Verdict"}};
    for (const LeadOverNext& lead : leads_over_next(standings, tally)) {
        section.rows.push_back(
            {{lead.bot},
             {lead.next},
             number_entry(elo_text(lead.elo.value)),
             number_entry(fmt::format("{} to {}", elo_text(lead.elo.low), elo_text(lead.elo.high))),
             {lead.is_sure() ? "The lead is sure." : "Too close to call: it may be luck."}});
    }
    return section;
}

ArticleSection head_to_head_section(const Standings& standings) {
    ArticleSection section{
        "Head to head", {"Each row's score against each column, with wins–draws–losses."}, {""}};
    const std::span<const Standings::Row> bots = strongest(standings, section);
    for (const Standings::Row& row : bots) {
        section.heading.push_back(row.bot);
        section.rows.push_back({{row.bot}});
        for (const Standings::Row& column : bots) {
            section.rows.back().push_back(head_to_head_entry(standings, row.bot, column.bot));
        }
    }
    return section;
}

ArticleSection means_section(const Standings& standings) {
    const std::vector<std::string> names = standings.stat_names();
    ArticleSection section{"Statistics", {"The means for a match."}, {"Bot"}};
    section.heading.insert(section.heading.end(), names.begin(), names.end());
    for (const Standings::Row& row : standings.rows) {
        section.rows.push_back({{row.bot}});
        for (const std::string& name : names) {
            const Statistic* stat = row.totals.find_stat(name);
            section.rows.back().push_back(
                number_entry(stat != nullptr ? mean_text(stat->mean()) : ""));
        }
    }
    return section;
}

ArticleSection seats_section(const Standings& standings, const RunStatistics& statistics) {
    ArticleSection section{"By seat",
                           {"The share of the points from each seat, with its 95% interval. A "
                            "match has one point, which those who tie for first share."},
                           {""},
                           {{{"All bots"}}}};
    const double equal_share = 1.0 / static_cast<double>(statistics.seats().size());
    for (const RunStatistics::PointsByBot& seat : statistics.seats()) {
        section.heading.push_back(fmt::format("Seat {}", section.heading.size()));
        RunStatistics::Points all;
        for (const auto& [bot, total] : seat) {
            all = {all.points + total.points, all.matches + total.matches};
        }
        section.rows.front().push_back(share_entry(all, equal_share));
    }
    for (const Standings::Row& row : standings.rows) {
        section.rows.push_back({{row.bot}});
        for (const RunStatistics::PointsByBot& seat : statistics.seats()) {
            section.rows.back().push_back(share_entry(points_of(seat, row.bot), equal_share));
        }
    }
    return section;
}

ArticleSection maps_section(const Standings& standings, const RunStatistics& statistics) {
    ArticleSection section{
        "By map",
        {"Each bot's share of the points in its matches on each map, with its 95% interval."},
        {"Map", "Matches", "Draws", "Mean ticks"}};
    const std::span<const Standings::Row> bots = strongest(standings, section);
    std::ranges::transform(bots, std::back_inserter(section.heading), &Standings::Row::bot);
    const double equal_share = 1.0 / static_cast<double>(statistics.seats().size());
    for (const auto& [name, map] : statistics.maps()) {
        section.rows.push_back(
            {{name},
             number_entry(std::to_string(map.ticks.count())),
             number_entry(
                 percent_text(share_of(static_cast<double>(map.draws), map.ticks.count()).value)),
             number_entry(mean_text(map.ticks.estimate().value))});
        for (const Standings::Row& row : bots) {
            section.rows.back().push_back(share_entry(points_of(map.bots, row.bot), equal_share));
        }
    }
    return section;
}

}  // namespace tw
