#include "games/world/script/setup_commands.hpp"

#include "games/world/rules/daylight.hpp"
#include "games/world/rules/inventory.hpp"
#include "games/world/rules/item_rules.hpp"
#include "games/world/rules/tick.hpp"

namespace tw::world {
namespace {

using Words = std::span<const std::string>;

SetupAction prepare_give(Words words, const WorldSpec& spec) {
    const int item = spec.world.require_item(words[0]);
    const int uses = words.size() > 1 ? static_cast<int>(checked_integer(words[1], 1, kMaxPoints))
                                      : spec.world.items[item].properties.uses_left;
    return [=](WorldState& state, PlayerState& player) { receive_item(state, player, item, uses); };
}

SetupAction prepare_set(Words words, const WorldSpec& spec) {
    if (words[0] == "hp") {
        const auto hp = static_cast<int>(checked_integer(words[1], 1, spec.rules.hp));
        return [=](WorldState& state, PlayerState& player) {
            player.dead = false;
            change_hp(state, player, hp - player.hp);
        };
    }
    if (words[0] == "gold") {
        const auto gold = static_cast<int>(checked_integer(words[1], 0, kMaxGold));
        return [=](WorldState& /*state*/, PlayerState& player) { player.gold = gold; };
    }
    if (words[0] != "time") {
        fail("cannot set {}; set takes hp, gold or time, and let takes a variable",
             quote(words[0]));
    }
    return [time = parse_time(words[1])](WorldState& state, PlayerState& /*player*/) {
        state.time = time;
    };
}

SetupAction prepare_let(Words words, const WorldSpec& /*spec*/) {
    return [name = words[0], value = variable_value(words[1])](
               WorldState& state, PlayerState& /*player*/) { state.variables.set(name, value); };
}

SetupAction prepare_teleport(Words words, const WorldSpec& spec) {
    Position at = parse_position(words[0]);
    if (words.size() == 1) {
        return [=](WorldState& state, PlayerState& player) {
            player.at = state.cells_of(player).clamp_inside({at.x, at.y, player.at.floor});
        };
    }
    const int area = spec.world.require_area(words[1]);
    at.floor =
        words.size() > 2
            ? static_cast<int>(checked_integer(words[2], 0, spec.world.areas[area].floors - 1))
            : 0;
    return [=](WorldState& state, PlayerState& player) {
        player.fade = 0;
        player.portal = 0;
        move_to(state, player, area, at);
    };
}

// Ticks go on, and cells are put back one by one, so that a film and a bot see that they were.
void restart_world(WorldState& state, PlayerState& /*player*/) {
    WorldState fresh(*state.spec, static_cast<int>(state.players.size()), state.seed);
    fresh.tick = state.tick;
    fresh.logs_events = state.logs_events;
    for (std::size_t area = 0; area < state.areas.size(); ++area) {
        CellMap& cell_map = fresh.areas[area].cell_map;
        for (const auto& [cell, material] : state.areas[area].cell_map.changes()) {
            cell_map.set(cell, cell_map.area().cells[cell]);
        }
    }
    for (const PlayerState& player : state.players) {
        fresh.players[player.seat].left = player.left;
    }
    // The players keep their addresses, which callers hold.
    std::ranges::move(fresh.players, state.players.begin());
    fresh.players = std::move(state.players);
    state = std::move(fresh);
}

constexpr std::array<SetupCommand, 5> kSetupCommands = {{
    {"give", {"ITEM [USES]", 1, 2, "Put an item into the inventory"}, prepare_give},
    {"set",
     {"hp|gold|time VALUE", 2, 2, "Change the player's HP or gold, or the time of day"},
     prepare_set},
    {"let", {"NAME VALUE", 2, 2, "Set a variable"}, prepare_let},
    {"teleport", {"X,Y [AREA [FLOOR]]", 1, 3, "Put the player's corner there"}, prepare_teleport},
    {"restart",
     {"", 0, 0, "Put the whole world back as it began"},
     [](Words /*words*/, const WorldSpec& /*spec*/) { return SetupAction(restart_world); }},
}};

}  // namespace

std::span<const SetupCommand> setup_commands() {
    return kSetupCommands;
}

Json setup_json(const Statement& statement) {
    Json::Array words(statement.words.begin(), statement.words.end());
    words.insert(words.begin(), statement.verb);
    return Json::object({{std::string(kSetupKey), std::move(words)}});
}

SetupAction read_setup_action(JsonView action, const WorldSpec& spec) {
    action.allow_only({kSetupKey});
    Statement statement;
    for (const JsonView word : action[kSetupKey].items()) {
        (statement.verb.empty() ? statement.verb : statement.words.emplace_back()) = word.text();
    }
    return action[kSetupKey].locate([&] {
        const SetupCommand& command = require_named(kSetupCommands, statement.verb, "command");
        command.syntax.check(statement);
        return command.prepare(statement.words, spec);
    });
}

}  // namespace tw::world
