// The flags that every way of playing a game shares: its bots, its rules and the seed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/map_checks.hpp"
#include "cli/registry.hpp"
#include "sim/play.hpp"

namespace tw::cli {

struct PlayFlags {
    std::vector<std::string> bots;
    std::string rules_file;
    std::vector<std::string> rule_changes;
    std::optional<Seed> seed;
};

// The heading in --help of the flags that say who plays what.
constexpr std::string_view kMatchGroup = "Matches";

Option bot_option(std::vector<std::string>& bots);

// These are --rules and --set.
std::vector<Option> rule_options(PlayFlags& flags);
void add_rule_flags(Command& command, PlayFlags& flags);

// Adds --list games, bots and maps.
void add_game_lists(Command& command);

// Adds a subcommand for each game, with --bot, --rules, --set, --seed and its lists, and hands it
// to `declare`.
void add_game_commands(Command& parent,
                       void (*declare)(Command&, const GameEntry&, const PlayFlags&));

// Counts the files that an outside bot's command names as inputs, so that no output replaces one.
void note_files_of(const Bot& bot);

std::vector<Bot> bots_from_flags(const Game& game, const PlayFlags& flags);
Settings rules_from_flags(const Game& game, const PlayFlags& flags);

}  // namespace tw::cli
