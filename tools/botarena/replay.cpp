// botarena replay: plays matches of a run again, and writes their replays.

#include "botarena/replay.hpp"

#include "botarena/commands.hpp"
#include "cli/play/play_flags.hpp"
#include "cli/streams.hpp"
#include "core/hash.hpp"
#include "core/limits.hpp"
#include "core/ranges.hpp"
#include "io/text_source.hpp"
#include "replay/replay.hpp"

namespace tw::cli {
namespace {

struct ReplayFlags {
    std::string directory;
    std::vector<std::string> matches;
    StreamFlags streams;
};

// A line of `botarena matches` begins with the number, or is a result.
std::int64_t match_of_line(std::string_view line) {
    if (!line.starts_with('{')) {
        return checked_integer(line.substr(0, line.find_first_of(kWhiteSpace)), 0, kMaxSafeInteger);
    }
    const std::optional<std::int64_t> match = parse_result(line).match;
    if (!match) {
        fail("this result has no \"match\", so it is not from a tournament");
    }
    return *match;
}

std::vector<std::int64_t> matches_to_replay(const ReplayFlags& flags) {
    std::vector<std::int64_t> matches = map_to_vector(flags.matches, [](const std::string& text) {
        return as_usage_of("MATCH", [&] { return checked_integer(text, 0, kMaxSafeInteger); });
    });
    if (matches.empty() && !flags.directory.empty() && !File::standard_input().is_terminal()) {
        const std::string text = read_text("-");
        int number = 0;
        for (const std::string_view line : split(text, '\n')) {
            const std::string place = fmt::format("standard input: line {}", ++number);
            if (!trim(line).empty()) {
                matches.push_back(at_place(place, [&] { return match_of_line(trim(line)); }));
            }
        }
    }
    refuse_if(matches.empty(),
              "give a tournament's directory and the number of a match, or pipe in a list of them");
    return matches;
}

void replay_matches(const ReplayFlags& flags) {
    const std::vector<std::int64_t> numbers = matches_to_replay(flags);
    const RunDirectory directory(flags.directory);
    const Tournament tournament = directory.settings();
    if (tournament.referee) {
        fail("{} was played by a referee, so there are no replays", flags.directory);
    }
    const Game& game = game_named(tournament.game);
    Output output(flags.streams.output, Content::Lines);
    const std::vector<StoredMatch> matches = load_matches(game, directory, numbers);
    auto next = matches.begin();
    parallel_map(
        flags.streams.jobs, numbers_below(std::ssize(matches)),
        [&](std::int64_t index) { return json_line(replay_of(game, matches[index])); },
        [&](const std::string& replay) {
            const StoredMatch& stored = *next++;
            output.write({stored.pairing.match, stored.result.map, stored.pairing.seed}, replay);
        });
    output.finish();
}

}  // namespace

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
    return record_replay(session, inputs, result, stored.transcript);
}

void declare_replay(Command& command) {
    auto& flags = command.settings<ReplayFlags>();
    command.argument("DIR", "A tournament's directory", path(flags.directory))
        .argument("MATCH", "The number of a match; with none, lines of botarena matches are read",
                  each(flags.matches));
    add_output_flag(command, flags.streams);
    add_jobs_flag(command, flags.streams.jobs);
    command.examples({"botarena replay night 17 | render -o match.html"});
    command.action([&] { replay_matches(flags); });
}

}  // namespace tw::cli
