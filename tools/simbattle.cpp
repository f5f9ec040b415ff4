// simbattle: plays matches and streams their results.

#include "cli/batch.hpp"
#include "cli/nodeworld.hpp"
#include "cli/options.hpp"
#include "cli/playtest.hpp"
#include "cli/tool.hpp"
#include "core/limits.hpp"

namespace {

using namespace tw;
using namespace tw::cli;

void declare_game(Command& command, const Game& game, const PlayFlags& play_flags) {
    auto& flags = command.settings<BatchFlags>();
    add_input_flags(command, flags.streams);
    command.option("--map NAME", "Generate a fresh built-in map for each match", text(flags.map))
        .option("--matches N", "Matches on each map (default 1)",
                integer(flags.matches, 1, kMaxSafeInteger))
        .flag("--summary", "Print one table in place of the results", flags.summary)
        .flag("--print-rules", "Print the rules in force, and play nothing", flags.print_rules);
    add_limit_flags(command, flags.limits);
    add_json_flags(command, flags.streams);
    const GameFacts& facts = game.facts();
    if (!facts.script.empty()) {
        command.option("--script FILE", std::string(facts.script), path(flags.script));
    }
    command.examples(
        {fmt::format("simbattle {} --map {} --bot {} --bot random --matches 100 --summary",
                     facts.name, facts.maps.front(), facts.usual_bot)});
    command.action([&] { run_batch(game, play_flags, flags); });
    offer_cheapest(command, game, play_flags, flags);
}

void declare(Command& command) {
    add_game_commands(command, declare_game);
    declare_playtest(
        command.subcommand("playtest", "Move pieces and roll dice on a board, by hand"));
    declare_build_order(command.subcommand("base", "Nodeworld: the timeline of a build order"));
    add_game_lists(command);
    command.examples({"mapgen arena --count 100 | simbattle bomber --bot arcade --bot normal",
                      "simbattle bomber --map duel --set fuse_ticks=90 --matches 1000 --summary"});
}

}  // namespace

int main(int argument_count, char** arguments) {
    return run_tool({"simbattle", "Play matches without a screen", declare}, argument_count,
                    arguments);
}
