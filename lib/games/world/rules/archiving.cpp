#include "games/world/rules/archiving.hpp"

#include "games/world/rules/daylight.hpp"

namespace tw::world {
namespace {

constexpr Archive::Range kCount = {0, kMaxSafeInteger / 2};
constexpr Archive::Range kSmallCount = {0, std::numeric_limits<int>::max() / 2};
constexpr Archive::Range kAnyLength = {std::int64_t{-3} * kMaxCoordinate * kCell,
                                       std::int64_t{3} * kMaxCoordinate* kCell};
constexpr Archive::Range kSign = {-1, 1};

template <typename Items>
Archive::Range index_into(const Items& items, int lowest = 0) {
    return {lowest, std::max<std::int64_t>(std::ssize(items) - 1, lowest)};
}

template <typename Enum>
Archive::Range up_to(Enum last) {
    return {0, static_cast<int>(last)};
}

void archive_position(Archive& archive, Position& at, const WorldArea& area) {
    archive.number("x", at.x, kAnyLength);
    archive.number("y", at.y, kAnyLength);
    archive.number("floor", at.floor, {0, area.floors - 1});
}

void archive_cells(Archive& archive, CellMap& cell_map, Collision collision) {
    const WorldArea& area = cell_map.area();
    using Change = CellMap::Changes::value_type;
    std::vector<int> cells = map_to_vector(cell_map.changes(), &Change::first);
    std::vector<MaterialId> materials = map_to_vector(cell_map.changes(), &Change::second);
    archive.number_list("cells", cells, std::ssize(area.cells), index_into(area.cells));
    materials.resize(cells.size());
    archive.numbers("materials", materials);
    if (archive.loading()) {
        cell_map = CellMap(area, collision);
        for (std::size_t index = 0; index < cells.size(); ++index) {
            cell_map.set(cells[index], materials[index]);
        }
    }
}

void archive_area(Archive& archive, AreaState& area_state, const WorldSpec& spec) {
    const WorldArea& area = area_state.cell_map.area();
    archive_cells(archive, area_state.cell_map, spec.rules.movement.collision);
    archive.each("npcs", area_state.npcs, [&](NpcState& npc) {
        archive_position(archive, npc.at, area);
        archive.number("hp", npc.hp, {0, kMaxPoints});
        archive.number("mood", npc.mode, up_to(NpcMode::Dead));
        archive.number("rest", npc.rest_ticks, kSmallCount);
        archive.flag("heads_left", npc.heads_left);
        archive.number("cooldown", npc.cooldown, kSmallCount);
        archive.number("touching", npc.touching);
    });
    archive.list("items", area_state.ground_items, kMaxRecords, [&](GroundItem& ground_item) {
        archive.text("id", ground_item.id);
        archive.number("item", ground_item.item, index_into(spec.items));
        archive.number("uses_left", ground_item.uses_left, {0, kMaxPoints});
        archive_position(archive, ground_item.at, area);
        archive.number("serial", ground_item.serial, kCount);
        archive.number("touching", ground_item.touching);
    });
}

void archive_input(Archive& archive, PlayerInput& input) {
    archive.number("x", input.move.x, kSign);
    archive.number("y", input.move.y, kSign);
    archive.number("ticks", input.ticks, {0, kMaxInputTicks});
    archive.flag("use", input.use);
    archive.number("face", input.face, up_to(Direction::None));
    archive.number("deed", input.button, up_to(Button::Sell));
    archive.number("number", input.number, {0, kMaxChoice});
}

void archive_slots(Archive& archive, PlayerState& player, const WorldSpec& spec) {
    archive.each("slots", player.slots, [&](CarriedItem& carried) {
        archive.number("item", carried.item, index_into(spec.items, kNotFound));
        if (carried.empty()) {
            carried = {};
            return;
        }
        archive.number("uses_left", carried.uses_left, {0, kMaxPoints});
        archive.number("serial", carried.serial, {1, kCount.highest});
        archive.number("glow_radius", carried.glow_radius, kSmallCount);
        archive.number("glow_color", carried.glow_color);
        carried.memory.resize(spec.items[carried.item].rules.size());
        archive.numbers("memory", carried.memory, kSmallCount);
    });
    archive.number("held", player.held, {kNoSlot, kSlots - 1});
    archive.require(player.held == kNoSlot || !player.slots[player.held].empty(),
                    "the held slot is empty");
    archive.list("delays", player.waiting_rules, kMaxRecords, [&](WaitingRule& waiting) {
        archive.number("due", waiting.due, kCount);
        archive.number("serial", waiting.serial, {1, kCount.highest});
        archive.number("rule", waiting.rule, kSmallCount);
        archive.number("action", waiting.action, kSmallCount);
        for (const CarriedItem& carried : player.slots) {
            archive.require(
                carried.serial != waiting.serial || waiting.rule < std::ssize(carried.memory),
                "the item has no such rule");
        }
    });
}

void archive_dialog(Archive& archive, DialogState& dialog, const AreaSpec& spec) {
    archive.number("npc", dialog.npc, index_into(spec.npcs, kNotFound));
    if (!dialog.is_open()) {
        return;
    }
    const std::vector<Dialog>& dialogs = spec.npcs[dialog.npc].dialogs;
    archive.require(!dialogs.empty(), "this NPC has nothing to say");
    archive.number("dialog", dialog.variant, index_into(dialogs));
    archive.number("line", dialog.line, index_into(dialogs[dialog.variant]));
    archive.flag("trading", dialog.trading);
}

void archive_player(Archive& archive, PlayerState& player, const WorldState& state) {
    archive.number("area", player.area, index_into(state.areas));
    const AreaSpec& spec = state.area_spec(player);
    archive_position(archive, player.at, state.area_of(player));
    archive.require(player.at == state.cells_of(player).clamp_inside(player.at),
                    "the player is outside the area");
    archive.number("facing", player.facing, up_to(Direction::Left));
    archive.number("hp", player.hp, {0, state.rules().hp});
    archive.number("gold", player.gold, {0, kMaxGold});
    archive.flag("dead", player.dead);
    archive.flag("left", player.left);
    archive.group("intent", [&] { archive_input(archive, player.input); });
    archive_slots(archive, player, *state.spec);
    archive.number("cooldown", player.cooldown, kSmallCount);
    archive.number("clock", player.clock, kCount);
    archive.group("talk", [&] { archive_dialog(archive, player.dialog, spec); });
    archive.number("fade", player.fade, {0, std::int64_t{2} * kFadeTicks});
    archive.number("portal", player.portal, index_into(spec.portals));
    archive.require(player.fade <= kFadeTicks ||
                        (!spec.portals.empty() && spec.portals[player.portal].target != kNotFound),
                    "the portal leads nowhere");
    archive.text("message", player.message);
    archive.number("message_until", player.message_until, kCount);
    archive.number("shake", player.shake, {0, kMaxPoints});
    archive.number("shake_until", player.shake_until, kCount);
    archive.number("kills", player.stats.kills, kCount);
    archive.number("pickups", player.stats.pickups, kCount);
    archive.number("talks", player.stats.talks, kCount);
    archive.number("uses", player.stats.uses, kCount);
    archive.numbers("visited", player.visited, {0, 1});
}

}  // namespace

void archive_world(Archive& archive, WorldState& state) {
    archive.number("tick", state.tick, {0, state.rules().ticks});
    archive.number("time", state.time, {0, kDayTicks - 1});
    archive.number("serials", state.serials, kCount);
    archive.random("random", state.random);
    archive.json("variables", state.variables);
    archive.require(state.variables.get_if<Json::Object>() != nullptr,
                    "the variables must be an object");
    archive.text("fault", state.fault);
    archive.each("areas", state.areas,
                 [&](AreaState& area_state) { archive_area(archive, area_state, *state.spec); });
    archive.each("players", state.players,
                 [&](PlayerState& player) { archive_player(archive, player, state); });
}

}  // namespace tw::world
