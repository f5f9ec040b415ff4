#include "cli/play/play_flags.hpp"

#include <algorithm>

#include "cli/streams.hpp"
#include "io/document_reader.hpp"
#include "outside/program.hpp"

namespace tw::cli {
namespace {

std::string list_games() {
    std::string lines;
    for (const GameEntry& game : games()) {
        lines += fmt::format("{:<10}  {}\n", game.name, game.game->facts().summary);
    }
    return lines;
}

std::string list_bots(const Game& game) {
    std::string lines;
    for (const std::string& name : game.bot_names()) {
        const Bot bot = game.bot(name);
        std::vector<std::string> settings;
        for (const auto& [key, value] : bot.settings.view().members()) {
            settings.push_back(key + "=" + json_text(value.json()));
        }
        lines +=
            settings.empty() ? name + "\n" : fmt::format("{:<10}  {}\n", name, join(settings, ","));
    }
    return lines;
}

std::string list_maps(const Game& game) {
    return join(game.facts().maps, "\n") + "\n";
}

// Without a game, a list covers them all.
std::function<std::string()> for_all_games(std::string (*list)(const Game&)) {
    return [list] {
        std::string lines;
        for (const GameEntry& game : games()) {
            lines += fmt::format("{}:\n{}", game.name, list(*game.game));
        }
        return lines;
    };
}

}  // namespace

Option bot_option(std::vector<std::string>& bots) {
    return {"--bot BOT", "A player, as [LABEL=]NAME[:KEY=VALUE,...] or [LABEL=]exec:COMMAND",
            each(bots)};
}

std::vector<Option> rule_options(PlayFlags& flags) {
    return {{"--rules FILE", "A JSON object of rules to change", path(flags.rules_file)},
            {"--set KEY=VALUE", "Change one rule, after --rules", each(flags.rule_changes)}};
}

void add_rule_flags(Command& command, PlayFlags& flags) {
    add_options(command, rule_options(flags));
}

void add_game_lists(Command& command) {
    command.list("games", list_games)
        .list("bots", for_all_games(list_bots))
        .list("maps", for_all_games(list_maps));
}

void add_game_commands(Command& parent,
                       void (*declare)(Command&, const GameEntry&, const PlayFlags&)) {
    for (const GameEntry& entry : games()) {
        const Game& game = *entry.game;
        parent.subcommand(std::string(entry.name), std::string(game.facts().summary))
            .declare_later([&entry, &game, declare](Command& command) {
                auto& flags = command.settings<PlayFlags>();
                add_options(command.group(kMatchGroup), {bot_option(flags.bots)});
                command.list("bots", [&game] { return list_bots(game); }).list("maps", [&game] {
                    return list_maps(game);
                });
                add_rule_flags(command, flags);
                add_seed_flag(command, flags.seed);
                declare(command, entry, flags);
            });
    }
}

void note_files_of(const Bot& bot) {
    if (bot.command.empty()) {
        return;
    }
    const auto paths = [&] { return paths_in(bot.command); };
    for (const std::string& path : as_usage_of("bot " + quote(bot.label), paths)) {
        note_input(file_id(path));
    }
}

std::vector<Bot> bots_from_flags(const Game& game, const PlayFlags& flags) {
    std::vector<Bot> bots;
    bots.reserve(flags.bots.size());
    for (const std::string& description : flags.bots) {
        bots.push_back(as_usage([&] { return game.bot(description); }));
        note_files_of(bots.back());
    }
    return bots;
}

Settings rules_from_flags(const Game& game, const PlayFlags& flags) {
    Settings rules = game.default_rules();
    const auto change = [&](std::string_view place, const auto& changes) {
        at_place(place, [&] {
            rules.change(changes);
            game.check_rules(rules.view());
        });
    };
    if (!flags.rules_file.empty()) {
        const Json changes = read_json_file(flags.rules_file);
        change(flags.rules_file, JsonView(changes));
    }
    for (const std::string_view assignment : flags.rule_changes) {
        as_usage([&] { change("--set", assignment); });
    }
    return rules;
}

}  // namespace tw::cli
