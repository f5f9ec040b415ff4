// botarena: tournaments between bots, and their ratings.

#include "botarena/commands.hpp"
#include "cli/play/play_flags.hpp"
#include "common/tools.hpp"

namespace tw::cli {
namespace {

void declare(Command& command) {
    declare_run(command.subcommand("run", "Play a tournament into a directory"));
    declare_add(command.subcommand("add", "Let more bots join a tournament"));
    declare_retire(
        command.subcommand("retire", "Give bots no more matches, and keep their results"));
    declare_tune(command.subcommand("tune", "Find good values for a bot's numbers"));
    declare_rate(command.subcommand("rate", "Print Elo ratings and the head-to-head table"));
    declare_check(command.subcommand("check", "Try an outside bot, and say what is wrong with it"));
    declare_matches(
        command.subcommand("matches", "List a tournament's matches, or a bot's losses"));
    declare_replay(command.subcommand("replay", "Play matches of a tournament again"));
    declare_report(command.subcommand("report", "Write a page, or Markdown, about a tournament"));
    add_game_lists(command);
    command.examples({"botarena check bomber --bot 'exec:python3 bot.py'",
                      "botarena run bomber --bot arcade --bot normal --bot easy --out night",
                      "botarena rate night"});
}

}  // namespace

const Tool kBotarena = {"botarena", "Run and rate bot tournaments", declare};

}  // namespace tw::cli
