#include "web/report_matches.hpp"

#include <algorithm>

#include "arena/match_filter.hpp"
#include "core/ranges.hpp"
#include "outside/program.hpp"
#include "web/report_tables.hpp"

namespace tw {
namespace {

// Each replay adds to the size of the page.
constexpr std::size_t kMostWatchedLosses = 12;
constexpr int kMostWatchedOfABot = 3;

struct LosingBot {
    const Standings::Row* row;
    const RunStatistics::Losses* losses;
};

// The strongest bot comes first. Of the tuner's versions, only the tuned one is of interest.
std::vector<LosingBot> losing_bots(const ReportContent& content) {
    std::vector<LosingBot> bots;
    for (const Standings::Row& row : content.standings.rows) {
        const auto losses = content.statistics.losses().find(row.bot);
        if (losses != content.statistics.losses().end() &&
            (!content.tuning || row.bot == Tuner::kLabels[Tuner::Tuned])) {
            bots.push_back({&row, &losses->second});
        }
    }
    return bots;
}

std::vector<RunStatistics::Notable> notable_matches(const ReportContent& content) {
    return content.tuning ? std::vector<RunStatistics::Notable>()
                          : content.statistics.notable(content.standings);
}

TableEntry match_entry(const ReportContent& content, MatchId match) {
    const auto [run, number] = match;
    return number_entry(content.runs.size() > 1
                            ? fmt::format("{} {}", content.runs[run].directory, number)
                            : std::to_string(number));
}

// `why` goes after the number, unless it is empty.
void add_match_row(ArticleSection& section, const ReportContent& content,
                   const ParsedResult& result, const std::string& why) {
    const MatchId match = id_of(result);
    section.heading = {"", "Match", "Players, with their ranks", "Map", "Ticks"};
    TableRow& row = section.rows.emplace_back(TableRow{
        {content.replays.contains(match) ? replay_id(match) : "", TableEntry::Kind::Replay},
        match_entry(content, match),
        {players_text(result)},
        {result.map},
        number_entry(std::to_string(result.ticks))});
    if (!why.empty()) {
        section.heading.insert(section.heading.begin() + 2, "Why");
        row.insert(row.begin() + 2, {why});
    }
}

std::string losses_text(const LosingBot& bot) {
    constexpr std::size_t kMostWinners = 5;
    std::vector<std::pair<std::string, std::int64_t>> winners(bot.losses->winners.begin(),
                                                              bot.losses->winners.end());
    std::ranges::stable_sort(winners, {}, [](const auto& winner) { return -winner.second; });
    std::vector<std::string> parts;
    for (const auto& [winner, count] :
         std::span(winners).first(std::min(winners.size(), kMostWinners))) {
        parts.push_back(fmt::format("{} to {}", count, winner));
    }
    const std::int64_t shown = std::ssize(bot.losses->sample);
    return fmt::format(
        "It lost {} of {}: {}{}.{}", bot.losses->count, count_of(bot.row->totals.matches, "match"),
        join(parts, ", "), winners.size() > kMostWinners ? ", and more to others" : "",
        shown < bot.losses->count ? fmt::format(" These {} were drawn at random.", shown) : "");
}

std::vector<std::string> commands_for_losses(const ReportContent& content, const std::string& bot) {
    std::vector<std::string> commands;
    for (const Tournament& run : content.runs) {
        if (!run.find_bot(bot)) {
            continue;
        }
        const std::string folder = shell_quote(run.directory);
        commands.push_back(
            fmt::format("botarena matches {} --bot {} --lost", folder, shell_quote(bot)));
        if (!run.referee) {
            commands.push_back(
                fmt::format("botarena replay {} MATCH | render -o match.html", folder));
        }
    }
    return commands;
}

}  // namespace

std::string replay_id(MatchId match) {
    const auto [run, number] = match;
    return run == 0 ? fmt::format("match-{}", number) : fmt::format("match-{}-{}", run, number);
}

std::set<MatchId> matches_to_watch(const ReportContent& content) {
    std::set<MatchId> matches;
    const std::vector<LosingBot> bots = losing_bots(content);
    for (int place = 0; place < kMostWatchedOfABot; ++place) {
        for (const LosingBot& bot : bots) {
            const auto& sample = bot.losses->sample;
            if (place < std::ssize(sample) && matches.size() < kMostWatchedLosses) {
                matches.insert(id_of(std::next(sample.begin(), place)->second));
            }
        }
    }
    for (const RunStatistics::Notable& notable : notable_matches(content)) {
        matches.insert(id_of(notable.result));
    }
    return matches;
}

ArticleSection failures_section(const ReportContent& content) {
    const std::int64_t total = sum_of(
        content.standings.rows, [](const Standings::Row& row) { return row.totals.failures(); });
    ArticleSection section{
        "Failures",
        {fmt::format("{} in all; these are the first of each kind.", count_of(total, "forfeit"))},
        {"Match", "Bot", "Status", "Reason", "End of its standard error"}};
    for (const auto& [match, player] : content.statistics.failures()) {
        section.rows.push_back({match_entry(content, match),
                                {player.bot},
                                {std::string(name_of(kStatuses, player.status))},
                                {player.reason},
                                {player.error_tail, TableEntry::Kind::Output}});
    }
    return section;
}

ArticleSection notable_section(const ReportContent& content) {
    ArticleSection section{"Notable matches"};
    for (const auto& [why, result] : notable_matches(content)) {
        add_match_row(section, content, result, why);
    }
    return section;
}

Article losses_sections(const ReportContent& content) {
    Article sections;
    for (const LosingBot& bot : losing_bots(content)) {
        ArticleSection section{fmt::format("Losses of {}", bot.row->bot), {losses_text(bot)}};
        for (const auto& [lot, result] : bot.losses->sample) {
            add_match_row(section, content, result, "");
        }
        section.commands = commands_for_losses(content, bot.row->bot);
        sections.push_back(std::move(section));
    }
    return sections;
}

}  // namespace tw
