// botarena: tournaments between bots, and their ratings.

#include "cli/rating.hpp"
#include "cli/tool.hpp"
#include "cli/tournament.hpp"
#include "core/limits.hpp"

namespace {

using namespace tw;
using namespace tw::cli;

constexpr double kMostPriorDraws = 1e6;

void declare_run(Command& command, const Game& game, const PlayFlags& play_flags) {
    auto& flags = command.settings<TournamentFlags>();
    command
        .option("--out DIR", "Where the results go; the same command resumes a run",
                path(flags.directory))
        .option("--matches N", "Matches in all, rounded up to whole seat rotations (default 1000)",
                integer(flags.matches, 1, kMaxSafeInteger))
        .option("--map NAME|FILE", "A built-in map or a file of maps; several make a pool",
                each(flags.maps))
        .option("--seats N", "Players in each match (default 2)",
                integer(flags.seats, 1, kMaxPlayers));
    add_jobs_flag(command, flags.jobs);
    command.examples({fmt::format("botarena run {} --bot {} --bot random --out night",
                                  game.facts().name, game.facts().usual_bot)});
    command.action([&] { run_tournament(game, play_flags, flags); });
}

void declare_rate(Command& command) {
    auto& flags = command.settings<RateFlags>();
    command
        .argument("FILE", "Results, or a tournament's directory; - or none for standard input",
                  each(flags.streams.inputs))
        .flag("--json", "Print one JSON object in place of the tables", flags.json)
        .option("--prior DRAWS", "Virtual draws for each bot (default 2)",
                number(flags.prior_draws, 0, kMostPriorDraws));
    add_json_flags(command, flags.streams);
    command.examples({"botarena rate night", "botarena rate night --json | jq '.bots[0]'"});
    command.action([&] { rate_results(flags); });
}

void declare(Command& command) {
    const std::string night =
        "botarena run bomber --bot arcade --bot normal --bot easy --out night";
    add_game_commands(
        command.subcommand("run", "Play a round robin into a directory").examples({night}),
        declare_run);
    declare_rate(command.subcommand("rate", "Print Elo ratings and the head-to-head table"));
    add_game_lists(command);
    command.examples({night, "botarena rate night"});
}

}  // namespace

int main(int argument_count, char** arguments) {
    return run_tool({"botarena", "Run and rate bot tournaments", declare}, argument_count,
                    arguments);
}
