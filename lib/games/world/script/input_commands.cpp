#include "games/world/script/input_commands.hpp"

#include <algorithm>

#include "games/world/rules/dialog.hpp"
#include "games/world/rules/inventory.hpp"
#include "games/world/rules/item_rules.hpp"
#include "games/world/rules/tick.hpp"

namespace tw::world {
namespace {

using NextInput = std::optional<PlayerInput>;

constexpr int kMaxTaskTicks = 10 * 60 * kTicksPerSecond;

template <typename Records>
int require_in_area(const Records& records, std::string_view id, const char* what) {
    if (records.empty()) {
        fail("there is no {} in this area", what);
    }
    return require_id(records, id, what);
}

// Parses ticks, such as "90", or seconds, such as "1.5s".
int parse_ticks(std::string_view text) {
    if (!text.ends_with('s')) {
        return static_cast<int>(checked_integer(text, 0, kMaxInputTicks));
    }
    text.remove_suffix(1);
    return static_cast<int>(std::lround(
        kTicksPerSecond * checked_number(text, 0, 1.0 * kMaxInputTicks / kTicksPerSecond)));
}

InputTask repeat_input(const PlayerInput& input, int ticks) {
    return [=](const TaskContext& context) {
        return context.progress++ < ticks ? NextInput(input) : std::nullopt;
    };
}

void check_no_dialog(const PlayerState& player) {
    if (player.dialog.is_open()) {
        fail("a dialog is open; close it with interact");
    }
}

InputTask repeat_move(const PlayerInput& input, int ticks) {
    return [move = repeat_input(input, ticks)](const TaskContext& context) {
        check_no_dialog(context.player);
        return move(context);
    };
}

// Makes a task that lasts one tick, with the input that choose(context) returns.
template <typename Choose>
InputTask once(const Choose& choose) {
    return [=](const TaskContext& context) {
        return context.progress++ == 0 ? NextInput(choose(context)) : std::nullopt;
    };
}

int carried_slot(const TaskContext& context, int item) {
    const int slot = slot_of(context.state, context.player, item);
    if (slot == kNoSlot) {
        fail("the player does not have it");
    }
    return slot;
}

void check_hand(const PlayerState& player) {
    if (player.held == kNoSlot) {
        fail("the player holds nothing");
    }
}

void count_task_tick(const TaskContext& context) {
    if (++context.progress > kMaxTaskTicks) {
        fail("gave up after {}", count_of(kMaxTaskTicks, "tick"));
    }
}

// Returns the next step to a position within `range` that suits, or nothing once there.
template <typename Suits>
NextInput approach(const TaskContext& context, const Position& around, Fixed range, Suits suits) {
    const PlayerState& player = context.player;
    count_task_tick(context);
    if (player.dialog.is_open()) {
        return PlayerInput{.button = Button::Interact};
    }
    if (is_near(player.at, around, range) && suits(player.at)) {
        context.follower.stop();
        return std::nullopt;
    }
    if (!context.follower.has_route()) {
        RouteFinder& finder = context.follower.search(context.state, player);
        finder.add_goal(0, around, range, suits);
        if (!finder.next_goal()) {
            fail("there is no way from {} to {}", position_text(player.at), position_text(around));
        }
        context.follower.take_route();
    }
    return context.follower.step();
}

struct Destination {
    InteractTarget target;
    Position at;
    Fixed range;
};

// Makes a task that walks to find(context), which may move meanwhile, and interacts with it.
template <typename Find>
InputTask visit_and_interact(const Find& find) {
    return [=](const TaskContext& context) -> NextInput {
        if (context.progress == kArrived) {
            return std::nullopt;
        }
        const Destination goal = find(context);
        const auto reaches_it = [&](const Position& from) {
            return target_from(context.state, context.player, from) == goal.target;
        };
        if (const NextInput step = approach(context, goal.at, goal.range, reaches_it)) {
            return step;
        }
        context.progress = kArrived;
        return PlayerInput{.button = Button::Interact};
    };
}

InputTask prepare_goto(const Statement& statement, const WorldSpec& spec) {
    const Position wanted = parse_position(statement.words[0]);
    const int floor = statement.integer_setting("floor", 0, kMaxFloors - 1, kNotFound);
    // Some whole number of steps always ends within this of any place.
    const Fixed range = spec.rules.movement.speed * 3 / 4;
    return [=](const TaskContext& context) {
        const Position there{wanted.x, wanted.y,
                             floor == kNotFound ? context.player.at.floor : floor};
        return approach(context, there, range, [](const Position& /*from*/) { return true; });
    };
}

InputTask prepare_enter(const Statement& statement, const WorldSpec& /*spec*/) {
    return visit_and_interact([id = statement.words[0]](const TaskContext& context) {
        const std::vector<Portal>& portals = context.state.area_of(context.player).portals;
        const int portal = require_in_area(portals, id, "portal");
        return Destination{{TargetKind::Portal, portal}, portals[portal].at, kPortalRange};
    });
}

InputTask prepare_take(const Statement& statement, const WorldSpec& /*spec*/) {
    return visit_and_interact([id = statement.words[0]](const TaskContext& context) {
        const std::vector<GroundItem>& ground_items =
            context.state.area_state(context.player).ground_items;
        const int ground_item = require_in_area(ground_items, id, "item on the ground");
        if (free_slot(context.player) == kNoSlot) {
            fail("the inventory is full");
        }
        return Destination{
            {TargetKind::GroundItem, ground_item}, ground_items[ground_item].at, kPickupRange};
    });
}

InputTask prepare_talk(const Statement& statement, const WorldSpec& /*spec*/) {
    return visit_and_interact([id = statement.words[0]](const TaskContext& context) {
        const AreaSpec& spec = context.state.area_spec(context.player);
        const int index = require_npc(spec, id);
        const NpcState& npc = context.state.area_state(context.player).npcs[index];
        if (npc.mode == NpcMode::Dead || spec.npcs[index].kind == EntityKind::Hostile) {
            fail("it is {}", npc.mode == NpcMode::Dead ? "dead" : "hostile");
        }
        return Destination{{TargetKind::Npc, index}, npc.at, kTalkRange};
    });
}

InputTask prepare_attack(const Statement& statement, const WorldSpec& /*spec*/) {
    return [id = statement.words[0]](const TaskContext& context) -> NextInput {
        const WorldState& state = context.state;
        const PlayerState& player = context.player;
        const int index = require_npc(state.area_spec(player), id);
        const NpcState& npc = state.area_state(player).npcs[index];
        if (npc.mode == NpcMode::Dead) {
            return std::nullopt;
        }
        check_hand(player);
        const int item = player.slots[player.held].item;
        if (state.item(item).properties.damage == 0) {
            fail("the held item does no damage");
        }
        const Fixed range =
            effect_reach(state, player, item) + state.item(item).properties.range * kCell;
        const auto can_hit = [&](const Position& from) {
            return aim_at(state, player, from, index) != Direction::None;
        };
        const NextInput step = approach(context, npc.at, range + kCell, can_hit);
        return step ? step
                    : PlayerInput{.use = true, .face = aim_at(state, player, player.at, index)};
    };
}

InputTask prepare_use(const Statement& statement, const WorldSpec& /*spec*/) {
    const auto times =
        statement.words.empty() ? 1 : checked_integer(statement.words[0], 1, kMaxInputTicks);
    return [=](const TaskContext& context) -> NextInput {
        if (context.progress >= times) {
            return std::nullopt;
        }
        check_hand(context.player);
        check_no_dialog(context.player);
        context.progress += context.player.cooldown == 0 ? 1 : 0;
        return PlayerInput{.use = true};
    };
}

InputTask prepare_hold(const Statement& statement, const WorldSpec& spec) {
    const int item =
        statement.words.empty() ? kNotFound : spec.world.require_item(statement.words[0]);
    return [=](const TaskContext& context) -> NextInput {
        const int slot = item == kNotFound ? kNoSlot : carried_slot(context, item);
        if (context.player.held == slot) {
            return std::nullopt;
        }
        return PlayerInput{.button = Button::Select,
                           .number = slot == kNoSlot ? context.player.held : slot};
    };
}

template <Button Pressed>
InputTask prepare_item_button(const Statement& statement, const WorldSpec& spec) {
    return once([item = spec.world.require_item(statement.words[0])](const TaskContext& context) {
        return PlayerInput{.button = Pressed, .number = carried_slot(context, item)};
    });
}

InputTask prepare_choose(const Statement& statement, const WorldSpec& /*spec*/) {
    return once([wanted = statement.words[0]](const TaskContext& context) {
        if (!context.player.dialog.is_open()) {
            fail("no dialog is open");
        }
        if (context.player.dialog.trading) {
            fail("the wares are shown; buy, sell, or close the dialog with interact");
        }
        const std::vector<std::string> labels = map_to_vector(
            current_line(context.state, context.player).options, &DialogOption::label);
        const auto is_it = [&](const std::string& label) {
            return equal_ignoring_case(label, wanted);
        };
        if (const auto label = std::ranges::find_if(labels, is_it); label != labels.end()) {
            return PlayerInput{.button = Button::Choose,
                               .number = static_cast<int>(label - labels.begin())};
        }
        if (!parse_integer(wanted)) {
            throw Error(unknown_name("option", wanted, labels));
        }
        const std::int64_t number =
            checked_integer(wanted, 1, std::max<std::int64_t>(std::ssize(labels), 1));
        return PlayerInput{.button = Button::Choose, .number = static_cast<int>(number) - 1};
    });
}

InputTask prepare_buy(const Statement& statement, const WorldSpec& spec) {
    return once([item = spec.world.require_item(statement.words[0])](const TaskContext& context) {
        if (!context.player.dialog.trading) {
            fail("nobody is trading; talk to a merchant, and choose to see the wares");
        }
        const std::vector<WareSpec>& wares = dialog_npc(context.state, context.player).wares;
        const auto ware = std::ranges::find(wares, item, &WareSpec::item);
        if (ware == wares.end()) {
            fail("it is not for sale here");
        }
        return PlayerInput{.button = Button::Buy, .number = static_cast<int>(ware - wares.begin())};
    });
}

InputTask prepare_walk(const Statement& statement, const WorldSpec& /*spec*/) {
    return repeat_move({require_named(kHeadings, statement.words[0], "direction").value},
                       parse_ticks(statement.words[1]));
}

InputTask prepare_face(const Statement& statement, const WorldSpec& /*spec*/) {
    return repeat_move({.face = require_named(kFacings, statement.words[0], "direction").value}, 1);
}

InputTask prepare_wait(const Statement& statement, const WorldSpec& /*spec*/) {
    return repeat_input({}, parse_ticks(statement.words[0]));
}

template <Button Pressed>
InputTask prepare_button(const Statement& /*statement*/, const WorldSpec& /*spec*/) {
    return repeat_input({.button = Pressed}, 1);
}

constexpr std::array<InputCommand, 16> kInputCommands = {{
    {"walk",
     {"DIRECTION TICKS", 2, 2, "Hold a direction, such as up or down-left; 2s is 120 ticks"},
     prepare_walk},
    {"face", {"DIRECTION", 1, 1, "Turn up, right, down or left"}, prepare_face},
    {"wait", {"TICKS", 1, 1, "Do nothing"}, prepare_wait},
    {"interact",
     {"", 0, 0, "Use the portal, item or NPC at hand, or close a dialog"},
     prepare_button<Button::Interact>},
    {"floor",
     {"", 0, 0, "Go up a floor, or from the top to the ground"},
     prepare_button<Button::Floor>},
    {"hold", {"[ITEM]", 0, 1, "Take a carried item in hand, or empty the hand"}, prepare_hold},
    {"use", {"[TIMES]", 0, 1, "Use the held item as soon as it is ready"}, prepare_use},
    {"drop", {"ITEM", 1, 1, "Lay a carried item on the ground"}, prepare_item_button<Button::Drop>},
    {"goto", {"X,Y [floor=N]", 1, 1, "Find a way to within a step of there"}, prepare_goto},
    {"enter", {"PORTAL", 1, 1, "Walk to a portal, and try to go through"}, prepare_enter},
    {"take", {"ID", 1, 1, "Walk to an item on the ground, and pick it up"}, prepare_take},
    {"talk", {"NPC", 1, 1, "Walk to an NPC, and open its dialog"}, prepare_talk},
    {"attack", {"NPC", 1, 1, "Fight an NPC with the held item until it is dead"}, prepare_attack},
    {"choose", {"LABEL|N", 1, 1, "Answer in a dialog"}, prepare_choose},
    {"buy", {"ITEM", 1, 1, "Try to buy a ware"}, prepare_buy},
    {"sell", {"ITEM", 1, 1, "Try to sell a carried item"}, prepare_item_button<Button::Sell>},
}};

}  // namespace

std::span<const InputCommand> input_commands() {
    return kInputCommands;
}

int require_npc(const AreaSpec& spec, std::string_view id) {
    return require_in_area(spec.npcs, id, "NPC");
}

}  // namespace tw::world
