#include "arena/past_match.hpp"
#include "cli/streams.hpp"
#include "cli/tournament.hpp"
#include "cli/tournament_plan.hpp"
#include "core/limits.hpp"

namespace tw::cli {
namespace {

struct MatchReplayFlags {
    std::string directory;
    std::optional<std::int64_t> match;
    Streams streams;
};

void replay_match(const MatchReplayFlags& flags) {
    if (!flags.match) {
        throw UsageError("give a tournament's directory and the number of a match");
    }
    const RunDirectory directory(flags.directory);
    const Tournament tournament = directory.settings();
    if (tournament.referee) {
        fail("{} was played by a referee, so there are no replays", flags.directory);
    }
    const Game& game = game_named(tournament.game);
    Output output(flags.streams.output, Content::Text);
    const PastMatch past = recall_matches(game, directory, std::array{*flags.match}).front();
    PastOutsiders outsiders(past);
    const Result result = Session(game, past.rules, past.fixture()).play_out(&outsiders);
    output.write({*flags.match, result.map, result.seed}, json_line(result_json(result)));
    output.finish();
}

}  // namespace

void declare_replay(Command& command) {
    auto& flags = command.settings<MatchReplayFlags>();
    command.argument("DIR", "A tournament's directory", path(flags.directory))
        .argument("MATCH", "The number of a match", integer(flags.match, 0, kMaxSafeInteger));
    add_output_flag(command, flags.streams);
    command.examples({"botarena replay night 17 -o match.json"});
    command.action([&] { replay_match(flags); });
}

}  // namespace tw::cli
