// simbattle: plays matches and streams their results.

#include "cli/batch.hpp"
#include "cli/nodeworld.hpp"
#include "cli/playtest.hpp"
#include "cli/recordings.hpp"
#include "cli/tool.hpp"
#include "cli/worlds.hpp"

namespace {

using namespace tw;
using namespace tw::cli;

void declare_game(Command& command, const Game& game, const PlayFlags& play_flags) {
    auto& flags = command.settings<BatchFlags>();
    const GameFacts& facts = game.facts();
    add_batch_flags(command, facts, flags);
    command.examples(
        {fmt::format("simbattle {} --map {} --bot {} --bot random --matches 100 --summary",
                     facts.name, facts.maps.front(), facts.usual_bot)});
    command.action([&] { run_batch(game, play_flags, flags); });
    offer_cheapest(command, game, play_flags, flags);
    offer_world_flags(command, game, play_flags, flags);
}

void declare(Command& command) {
    add_game_commands(command, declare_game);
    declare_playtest(
        command.subcommand("playtest", "Move pieces and roll dice on a board, by hand"));
    declare_build_order(command.subcommand("base", "Nodeworld: the timeline of a build order"));
    declare_verify(command.subcommand("verify", "Play a replay's inputs again, and compare"));
    declare_resume(command.subcommand("resume", "Go on from a snapshot"));
    add_game_lists(command);
    command.examples({"mapgen arena --count 100 | simbattle bomber --bot arcade --bot normal",
                      "simbattle bomber --map duel --set fuse_ticks=90 --matches 1000 --summary"});
}

}  // namespace

int main(int argument_count, char** arguments) {
    return run_tool({"simbattle", "Play matches without a screen", declare}, argument_count,
                    arguments);
}
