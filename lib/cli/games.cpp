#include "cli/games.hpp"

#include <algorithm>

#include "cli/streams.hpp"
#include "core/document_reader.hpp"
#include "games/bomber/game.hpp"
#include "games/hypersonic/game.hpp"
#include "games/nodeworld/season/game.hpp"
#include "games/nodeworld/siege/game.hpp"
#include "games/rts/game.hpp"
#include "games/world/game.hpp"
#include "outside/program.hpp"

namespace tw::cli {
namespace {

std::string list_games() {
    std::string lines;
    for (const Named<const Game*>& game : games()) {
        lines += fmt::format("{:<10}  {}\n", game.name, game.value->facts().summary);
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

// Why the game cannot be played on the map, if it cannot.
std::optional<std::string> objection_to(const Project& map, const Game& game) {
    try {
        const GameFacts& facts = game.facts();
        const Bot absent = outside_bot("absent");
        const int seats = std::max(facts.fewest_seats, game.seats_on(map));
        check_fixture(game, game.default_rules(),
                      {{map.name, std::make_shared<Project>(map)}, std::vector(seats, &absent)});
        return std::nullopt;
    } catch (const Error& error) {
        return error.what();
    }
}

// Without a game, a list covers them all.
std::function<std::string()> for_all_games(std::string (*list)(const Game&)) {
    return [list] {
        std::string lines;
        for (const Named<const Game*>& game : games()) {
            lines += fmt::format("{}:\n{}", game.name, list(*game.value));
        }
        return lines;
    };
}

}  // namespace

std::vector<Named<const Game*>> games() {
    std::vector<Named<const Game*>> table;
    for (const Game* game :
         {&bomber::battle_game(), &bomber::campaign_game(), &hypersonic::hypersonic_game(),
          &rts::rts_game(), &nodeworld::siege_game(), &nodeworld::season_game(),
          &world::world_game()}) {
        table.push_back({game->facts().name, game});
    }
    return table;
}

const Game& game_named(std::string_view name) {
    const std::vector<Named<const Game*>> table = games();
    return *require_named(table, name, "game").value;
}

void provide_overlay(Project& map, std::string_view name) {
    const auto has_it = [&](const Area& area) { return area.find_layer(overlay_layer(name)); };
    const auto adds_it = [&](const auto& game) { return game.value->add_overlay(map, name); };
    if (std::ranges::none_of(map.areas, has_it) && std::ranges::none_of(games(), adds_it)) {
        fail("the map has no overlay {}, and no game can work one out for it", quote(name));
    }
}

void check_names(const Project& map) {
    const std::vector<Named<const Game*>> table = games();
    if (!map.rules.is_null()) {
        for (const std::string& name : JsonView(map.rules).keys()) {
            at_place("the map's rules", [&] { require_named(table, name, "game"); });
        }
    }
    for (const Area& area : map.areas) {
        for (const Layer& layer : area.layers) {
            if (const std::string usual = usual_layer_name(layer.name()); usual != layer.name()) {
                fail("the layer {} would be ignored; call it {}", quote(layer.name()),
                     quote(usual));
            }
        }
    }
}

void check_playable(const Project& map) {
    check_names(map);
    std::vector<std::optional<std::string>> objections;
    for (const auto& [name, game] : games()) {
        const bool has_rules = own_rules(map, *game) != nullptr;
        if (has_rules) {
            rules_on(map, *game, game->default_rules());
        }
        if (has_rules || game->facts().palette == map.theme.palette) {
            objections.push_back(objection_to(map, *game));
        }
    }
    if (!objections.empty() &&
        std::ranges::all_of(objections, &std::optional<std::string>::has_value)) {
        throw Error(objections.front().value_or(""));
    }
}

void add_rule_flags(Command& command, PlayFlags& flags) {
    command.option("--rules FILE", "A JSON object of rules to change", path(flags.rules_file))
        .option("--set KEY=VALUE", "Change one rule, after --rules", each(flags.rule_changes));
}

void add_game_lists(Command& command) {
    command.list("games", list_games)
        .list("bots", for_all_games(list_bots))
        .list("maps", for_all_games(list_maps));
}

void add_game_commands(Command& parent, void (*declare)(Command&, const Game&, const PlayFlags&)) {
    for (const Named<const Game*>& entry : games()) {
        const Game& game = *entry.value;
        parent.subcommand(std::string(entry.name), std::string(game.facts().summary))
            .declare_later([&game, declare](Command& command) {
                auto& flags = command.settings<PlayFlags>();
                command
                    .option("--bot BOT",
                            "A player, as [LABEL=]NAME[:KEY=VALUE,...] or [LABEL=]exec:COMMAND",
                            each(flags.bots))
                    .list("bots", [&game] { return list_bots(game); })
                    .list("maps", [&game] { return list_maps(game); });
                add_rule_flags(command, flags);
                add_seed_flag(command, flags.seed);
                declare(command, game, flags);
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
