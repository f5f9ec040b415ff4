#include "games/world/observation.hpp"

#include "games/world/rules/dialog.hpp"

namespace tw::world {
namespace {

// [material, count, ...] for each floor, row by row.
Json floors_json(const CellMap& cell_map) {
    Json floors = Json::array();
    for (int floor = 0; floor < cell_map.area().floors; ++floor) {
        const std::vector<MaterialId> cells = cell_map.floor_cells(floor);
        Json runs = Json::array();
        for (auto run = cells.begin(); run != cells.end();) {
            const auto end =
                std::find_if(run, cells.end(), [&](MaterialId other) { return other != *run; });
            runs.push(*run).push(end - run);
            run = end;
        }
        floors.push(std::move(runs));
    }
    return floors;
}

Json area_json(const CellMap& cell_map) {
    const WorldArea& area = cell_map.area();
    Json walls = Json::array();
    for (const Material& material : area.materials) {
        if (cell_map.is_wall(material.id)) {
            walls.push(material.id);
        }
    }
    const auto portal_json = [](const Portal& portal) {
        Json json = Json::object(
            {{"id", portal.id}, {"at", position_json(portal.at)}, {"to", portal.target_area}});
        return write_optional(json, "key", portal.key);
    };
    Json json = Json::object({{"id", area.id},
                              {"name", area.name},
                              {"type", name_of(kAreaTypes, area.type)},
                              {"width", area.size.width},
                              {"height", area.size.height},
                              {"walls", std::move(walls)}});
    return json.set("floors", floors_json(cell_map))
        .set("portals", Json::array_of(area.portals, portal_json));
}

Json changes_json(const CellMap& cell_map, const CellMap::Changes& known) {
    const WorldArea& area = cell_map.area();
    Json list = Json::array();
    for (const auto& [cell, material] : cell_map.changes()) {
        if (const auto old = known.find(cell); old == known.end() || old->second != material) {
            const int row = cell / area.size.width;
            list.push(Json::array({cell % area.size.width, row % area.size.height,
                                   row / area.size.height, material}));
        }
    }
    return list;
}

Json self_json(const WorldState& state, const PlayerState& player) {
    const auto slot_json = [&](const CarriedItem& carried) {
        if (carried.empty()) {
            return Json();
        }
        return Json::object({{"item", state.item(carried.item).id}, {"uses", carried.uses_left}});
    };
    return Json::object({{"area", state.area_of(player).id},
                         {"at", position_json(player.at)},
                         {"facing", name_of(kFacings, player.facing)},
                         {"hp", player.hp},
                         {"gold", player.gold},
                         {"slots", Json::array_of(player.slots, slot_json)},
                         {"held", player.held == kNoSlot ? Json() : Json(player.held + 1)},
                         {"cooldown", player.cooldown},
                         {"fade", player.fade}});
}

Json npcs_json(const WorldState& state, const PlayerState& player) {
    Json list = Json::array();
    const std::vector<NpcState>& npcs = state.area_state(player).npcs;
    for (std::size_t index = 0; index < npcs.size(); ++index) {
        const NpcSpec& spec = state.area_spec(player).npcs[index];
        if (const NpcState& npc = npcs[index]; npc.mode != NpcMode::Dead) {
            list.push(Json::object({{"id", spec.id},
                                    {"kind", name_of(kNpcKinds, spec.kind)},
                                    {"at", position_json(npc.at)},
                                    {"hp", npc.hp},
                                    {"state", name_of(kNpcModes, npc.mode)}}));
        }
    }
    return list;
}

Json others_json(const WorldState& state, const PlayerState& player) {
    Json list = Json::array();
    for (const PlayerState& other : state.players) {
        if (other.seat != player.seat && other.area == player.area && other.is_present()) {
            list.push(Json::object(
                {{"seat", other.seat + 1}, {"at", position_json(other.at)}, {"hp", other.hp}}));
        }
    }
    return list;
}

Json dialog_json(const WorldState& state, const PlayerState& player) {
    const NpcSpec& partner = dialog_npc(state, player);
    const DialogLine& line = current_line(state, player);
    Json json = Json::object({{"npc", partner.id}, {"speaker", line.speaker}, {"text", line.text}});
    if (!player.dialog.trading) {
        return json.set("options", Json::array_of(line.options, [](const DialogOption& option) {
                            return option.label;
                        }));
    }
    return json.set(
        "wares", Json::array_of(partner.wares, [&](const WareSpec& ware) {
            return Json::object({{"item", state.item(ware.item).id}, {"price", ware.price}});
        }));
}

}  // namespace

Json briefing_json(const WorldSpec& spec) {
    const auto item_json = [](const Item& item) {
        Json json = Json::object({{"id", item.id},
                                  {"name", item.name},
                                  {"properties", properties_json(item.properties)}});
        return write_optional(json, "copy_of", item.copy_of);
    };
    return Json::object({{"items", Json::array_of(spec.world.items, item_json)}});
}

Json Observer::observe(const WorldState& state, const PlayerState& player) {
    const AreaState& area_state = state.area_state(player);
    Json json = Json::object({{"time", state.time}, {"you", self_json(state, player)}});
    if (std::exchange(area_, player.area) != player.area) {
        json.set("area", area_json(area_state.cell_map));
    } else {
        json.set_unless_empty("cells", changes_json(area_state.cell_map, changes_));
    }
    changes_ = area_state.cell_map.changes();
    json.set("npcs", npcs_json(state, player)).set("players", others_json(state, player));
    json.set("items", Json::array_of(area_state.ground_items, [&](const GroundItem& ground_item) {
                 return Json::object({{"item", state.item(ground_item.item).id},
                                      {"at", position_json(ground_item.at)}});
             }));
    if (player.dialog.is_open()) {
        json.set("dialog", dialog_json(state, player));
    }
    return write_optional(json, "message", shown_message(state, player));
}

}  // namespace tw::world
