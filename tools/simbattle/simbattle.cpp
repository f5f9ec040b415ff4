// simbattle: plays matches and streams their results.

#include "cli/play/batch.hpp"
#include "common/tools.hpp"
#include "simbattle/recordings.hpp"

namespace tw::cli {
namespace {

void declare_game(Command& command, const GameEntry& entry, const PlayFlags& play_flags) {
    const Game& game = *entry.game;
    auto& flags = command.settings<BatchFlags>();
    const GameFacts& facts = game.facts();
    add_batch_flags(command, facts, flags);
    command.examples(
        {fmt::format("simbattle {} --map {} --bot {} --bot random --matches 100 --summary",
                     facts.name, facts.maps.front(), facts.usual_bot)});
    command.action([&] { run_batch(game, play_flags, flags); });
    if (entry.add_flags != nullptr) {
        entry.add_flags(command.group("Options of this game"), play_flags, flags);
    }
}

void declare(Command& command) {
    add_game_commands(command, declare_game);
    add_module_commands(command, &Module::play_commands);
    declare_verify(command.subcommand("verify", "Play a replay's inputs again, and compare"));
    declare_observe(command.subcommand("observe", "Print the messages that a seat was sent"));
    declare_resume(command.subcommand("resume", "Go on from a snapshot"));
    add_game_lists(command);
    command.examples({"mapgen arena --count 100 | simbattle bomber --bot arcade --bot normal",
                      "simbattle bomber --map duel --set fuse_ticks=90 --matches 1000 --summary"});
}

}  // namespace

const Tool kSimbattle = {"simbattle", "Play matches without a screen", declare};

}  // namespace tw::cli
