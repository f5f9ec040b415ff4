// botarena matches: lists the matches of a run that meet some conditions.

#include <algorithm>

#include "arena/journal.hpp"
#include "arena/match_filter.hpp"
#include "arena/past_pairings.hpp"
#include "arena/results.hpp"
#include "botarena/commands.hpp"
#include "cli/streams.hpp"

namespace tw::cli {
namespace {

struct MatchesFlags {
    std::string directory;
    MatchFilter filter;
    bool won = false;
    bool lost = false;
    bool drawn = false;
    bool failed = false;
    bool json = false;
    StreamFlags streams;
};

MatchFilter filter_of(const MatchesFlags& flags) {
    MatchFilter filter = flags.filter;
    for (const auto& [is_given, ending] : {std::pair(flags.won, MatchEnding::Won),
                                           {flags.lost, MatchEnding::Lost},
                                           {flags.drawn, MatchEnding::Drawn},
                                           {flags.failed, MatchEnding::Failed}}) {
        refuse_if(is_given && filter.ending != MatchEnding::Any,
                  "give only one of --won, --lost, --drawn and --failed");
        filter.ending = is_given ? ending : filter.ending;
    }
    refuse_if((flags.won || flags.lost) && filter.bot.empty(),
              "--won and --lost need --bot, to say for whom");
    return filter;
}

// A misspelt name would look like a bot that never lost.
void check_filter_names(const MatchFilter& filter, const Tournament& tournament,
                        const PoolLabels& maps) {
    for (const std::string& label : {filter.bot, filter.against}) {
        if (!label.empty() && !tournament.find_bot(label)) {
            throw UsageError(unknown_name("bot", label, tournament.labels()));
        }
    }
    const auto is_named = [&](const PoolMap& map) {
        return equal_ignoring_case(map.source.name, filter.map);
    };
    if (!filter.map.empty() && std::ranges::none_of(tournament.maps, is_named) &&
        std::ranges::count(maps.labels(), filter.map) == 0) {
        throw UsageError(unknown_name("map", filter.map, maps.labels()));
    }
}

std::string match_line(const ParsedResult& result, const std::string& map) {
    return fmt::format("{}\t{}\t{}\tseed {}\t{}\t{}\n", result.match.value_or(0),
                       printable(players_text(result)), printable(map), result.seed.value_or(0),
                       count_of(result.ticks, "tick"), printable(result.end));
}

// The lines of those matches as the journals have them, by match.
std::map<std::int64_t, std::string> stored_lines(const RunDirectory& directory,
                                                 const MatchSet& matches) {
    std::map<std::int64_t, std::string> lines;
    for (const std::string& path : directory.journal_paths()) {
        JournalReader reader(path);
        while (const std::optional<std::string_view> line = reader.next()) {
            if (const auto match = parse_result(*line).match; match && matches.contains(*match)) {
                lines.try_emplace(*match, fmt::format("{}\n", *line));
            }
        }
    }
    return lines;
}

void list_matches(const MatchesFlags& flags) {
    refuse_if(flags.directory.empty(), "give a tournament's directory");
    const MatchFilter filter = filter_of(flags);
    const RunDirectory directory(flags.directory);
    const Tournament tournament = directory.load();
    PoolLabels maps(tournament);
    check_filter_names(filter, tournament, maps);
    Output output(flags.streams.output, Content::Text);
    output.write_pieces({.name = "matches"}, [&](const Output::Sink& sink) {
        // A damaged journal must fail before any of the list is printed.
        merge_journals(directory.journal_paths(), tournament,
                       [](const ParsedResult& /*result*/) {});
        MatchSet found;
        merge_journals(directory.journal_paths(), tournament, [&](const ParsedResult& result) {
            const std::string& map = maps.next(result);
            if (filter.admits(result, map) && found.insert(result.match.value_or(0)) &&
                !flags.json) {
                sink(match_line(result, map));
            }
        });
        if (flags.json) {
            for (const auto& [match, line] : stored_lines(directory, found)) {
                sink(line);
            }
        }
    });
    output.finish();
}

}  // namespace

void declare_matches(Command& command) {
    auto& flags = command.settings<MatchesFlags>();
    command.argument("DIR", "A tournament's directory", path(flags.directory))
        .option("--bot LABEL", "Only the matches of this bot", text(flags.filter.bot))
        .option("--against LABEL", "Only those against this one", text(flags.filter.against))
        .flag("--won", "Only those that the bot won", flags.won)
        .flag("--lost", "Only those that it lost", flags.lost)
        .flag("--drawn", "Only draws", flags.drawn)
        .flag("--failed", "Only those with a forfeit", flags.failed)
        .option("--map NAME", "Only those on this map", text(flags.filter.map))
        .flag("--json", "Print the results themselves, one to a line", flags.json);
    add_output_flag(command, flags.streams);
    command.examples(
        {"botarena matches night --bot new --lost",
         "botarena matches night --failed | botarena replay night | render -o {n}.html"});
    command.action([&] { list_matches(flags); });
}

}  // namespace tw::cli
