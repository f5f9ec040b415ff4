// The table of games, and the flags that every way of playing them shares.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "sim/play.hpp"

namespace tw::cli {

std::vector<Named<const Game*>> games();

// Fails with a hint.
const Game& game_named(std::string_view name);

// Has a game add the overlay to a map that lacks it. Fails if none can.
void provide_overlay(Project& map, std::string_view name);

// Fails on a name that every game would pass over, such as rules for "bombr".
void check_names(const Project& map);

// Fails if the map is meant for one of the games, by its palette or its rules, and cannot be
// played.
void check_playable(const Project& map);

struct PlayFlags {
    std::vector<std::string> bots;
    std::string rules_file;
    std::vector<std::string> rule_changes;
    std::optional<Seed> seed;
};

// --rules and --set.
void add_rule_flags(Command& command, PlayFlags& flags);

// --list games, bots and maps.
void add_game_lists(Command& command);

// Adds a subcommand for each game, with --bot, --rules, --set, --seed and its lists, and hands it
// to `declare`.
void add_game_commands(Command& parent, void (*declare)(Command&, const Game&, const PlayFlags&));

// Counts the files that an outside bot's command names as inputs, so that no output replaces one.
void note_files_of(const Bot& bot);

std::vector<Bot> bots_from_flags(const Game& game, const PlayFlags& flags);
Settings rules_from_flags(const Game& game, const PlayFlags& flags);

}  // namespace tw::cli
