#include "json/writer.hpp"

#include <algorithm>
#include <climits>

#include "core/base64.hpp"
#include "games/world/manavoxel/manavoxel.hpp"
#include "games/world/model/world.hpp"
#include "project/project_json.hpp"

namespace tw::world {
namespace {

constexpr double kSpriteResolution = 0.01;

// Adds to our own fields those that were kept from an import, and then the defaults of the rest.
Json record_of(Json own, const Json& defaults, const Json& kept) {
    for (const Json* fields : {&kept, &defaults}) {
        for (const auto& [key, value] : JsonView(*fields).members()) {
            if (own.find(key) == nullptr) {
                own.set(key, value.json());
            }
        }
    }
    return own;
}

Json entity_record(const Entity& entity) {
    Json json =
        Json::object({{"id", entity.id},
                      {"type", is_npc(entity.kind) ? "npc" : name_of(kEntityKinds, entity.kind)},
                      {"x", length_json(entity.at.x)},
                      {"y", length_json(entity.at.y)},
                      {"floor", entity.at.floor}});
    write_optional(json, "spriteId", entity.sprite);
    Json behavior = Json::object();
    if (is_npc(entity.kind)) {
        behavior.set("behavior", name_of(kEntityKinds, entity.kind));
    }
    return json.set_unless_empty("properties",
                                 record_of(behavior, Json::object(), entity.properties));
}

Json portal_record(const Portal& portal) {
    Json json = Json::object({{"id", portal.id},
                              {"x", length_json(portal.at.x)},
                              {"y", length_json(portal.at.y)},
                              {"floor", portal.at.floor},
                              {"targetAreaId", portal.target_area},
                              {"targetX", length_json(portal.target.x)},
                              {"targetY", length_json(portal.target.y)},
                              {"targetFloor", portal.target.floor}});
    return write_optional(json, "requiresKey", portal.key);
}

std::string pixel_data(const WorldArea& area) {
    std::string bytes;
    for (const MaterialId id : area.cells) {
        bytes += static_cast<char>(id);
        bytes += static_cast<char>(id >> CHAR_BIT);
    }
    return encode_base64(bytes);
}

Json area_record(const WorldArea& area, const World& world) {
    return record_of(
        Json::object({{"id", area.id},
                      {"name", area.name},
                      {"type", name_of(kAreaTypes, area.type)},
                      {"resolution", area.resolution},
                      {"width", area.size.width},
                      {"height", area.size.height},
                      {"floors", area.floors},
                      {"pixelData", pixel_data(area)},
                      {"palette", json_text(materials_json(area.materials))},
                      {"entities", json_text(Json::array_of(area.entities, entity_record))},
                      {"portals", json_text(Json::array_of(area.portals, portal_record))},
                      {"spawnX", length_json(area.spawn.x)},
                      {"spawnY", length_json(area.spawn.y)},
                      {"spawnFloor", area.spawn.floor}}),
        Json::object({{"worldId", world.id}}), area.extra_fields);
}

Json item_record(const Item& item) {
    Json json = Json::object({{"id", item.id},
                              {"name", item.name},
                              {"spriteData", encode_base64(item.sprite.bytes())},
                              {"spriteWidth", item.sprite.size.width},
                              {"spriteHeight", item.sprite.size.height},
                              {"animationFrames", item.sprite.frames.size()},
                              {"properties", json_text(properties_json(item.properties))},
                              {"behavior", json_text(item.rules)},
                              {"rarity", name_of(kRarities, item.properties.rarity)}});
    write_optional(json, "copyOf", item.copy_of);
    return record_of(std::move(json), default_item_record(), item.extra_fields);
}

// Adds a record for each full slot. An empty inventory is one record without an item.
void add_slot_records(const Inventory& inventory, Json& records) {
    Json data = Json::object({{"heldSlot", inventory.held}, {"gold", inventory.gold}});
    write_progress(inventory, data);
    const auto add = [&](const std::string& suffix, const std::string& item, int slot) {
        records.push(Json::object({{"id", fmt::format("{}_{}", inventory.player, suffix)},
                                   {"playerId", inventory.player},
                                   {"itemId", item},
                                   {"slot", slot},
                                   {"quantity", item.empty() ? 0 : 1},
                                   {"instanceData", json_text(data)}}));
    };
    for (int slot = 0; slot < kSlots; ++slot) {
        if (!inventory.slots[slot].empty()) {
            add(fmt::format("slot_{}", slot), inventory.slots[slot], slot);
        }
    }
    if (std::ranges::all_of(inventory.slots, &std::string::empty)) {
        add("meta", "", kNoSlot);
    }
}

Json world_record(const World& world, const Project& project) {
    Project without_areas = project;
    without_areas.areas.clear();
    const Json members = project_json(without_areas);
    Json extension = Json::object().set_unless_empty("variables", world.variables);
    for (const std::string_view key : kExtensionMembers) {
        if (const Json* member = members.find(key);
            member != nullptr && (key == "meta" || !member->empty())) {
            extension.set(key, *member);
        }
    }
    const Json* kept = world.extra_fields.find("settings");
    Json settings =
        kept != nullptr && kept->get_if<Json::Object>() != nullptr ? *kept : Json::object();
    settings.set_unless_empty(kExtensionKey, std::move(extension));
    return record_of(Json::object({{"id", world.id},
                                   {"name", project.name},
                                   {"startAreaId", world.start},
                                   {"settings", std::move(settings)}}),
                     default_world_record(), world.extra_fields);
}

void warn_of_losses(const Project& project, const World& world, const Warn& warn) {
    for (const Area& floor_area : project.areas) {
        const auto has_it = [&](const WorldArea& area) {
            return std::ranges::count(area.floor_names, floor_area.name) > 0;
        };
        if (std::ranges::none_of(world.areas, has_it)) {
            warn(fmt::format("area {} is no floor of the world, and is left out",
                             quote(floor_area.name)));
        } else if (floor_area.layers.size() > 1 || !floor_area.lines.empty() ||
                   !floor_area.pieces.empty() ||
                   !std::ranges::all_of(floor_area.things, is_world_thing)) {
            warn(fmt::format("of area {}, ManaVoxel holds only the terrain, entities and portals",
                             quote(floor_area.name)));
        }
    }
}

}  // namespace

Json default_world_record() {
    return Json::object({{"description", ""},
                         {"creatorId", "local"},
                         {"isPublished", false},
                         {"playCount", 0},
                         {"template", "empty"}});
}

Json default_item_record() {
    return Json::object({{"description", ""},
                         {"creatorId", "local"},
                         {"isPublished", false},
                         {"resolution", kSpriteResolution}});
}

Json manavoxel_json(const Project& project, const Warn& warn) {
    const World whole = read_world(project);
    warn_of_losses(project, whole, warn);
    Json::Array worlds = whole.other_worlds;
    worlds.insert(worlds.begin(), world_record(whole, project));
    Json inventories = Json::array();
    for (const Inventory& inventory : whole.inventories) {
        add_slot_records(inventory, inventories);
    }
    const auto record = [&](const WorldArea& area) { return area_record(area, whole); };
    return Json::object()
        .set("worlds", std::move(worlds))
        .set("areas", Json::array_of(whole.areas, record))
        .set("items", Json::array_of(whole.items, item_record))
        .set("inventories", std::move(inventories));
}

}  // namespace tw::world
