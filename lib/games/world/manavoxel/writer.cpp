#include "json/writer.hpp"

#include <algorithm>
#include <climits>

#include "core/base64.hpp"
#include "games/world/manavoxel/manavoxel.hpp"
#include "games/world/model/world.hpp"
#include "project/project_json.hpp"

namespace tw {
namespace world {
namespace {

constexpr double kSpriteResolution = 0.01;

// Our own fields, then the usual or the kept values of the others.
Json record_of(Json own, const Json& usual, const Json& kept) {
    for (const Json* fields : {&kept, &usual}) {
        for (const auto& [key, value] : JsonView(*fields).members()) {
            if (own.find(key) == nullptr) {
                own.set(key, value.json());
            }
        }
    }
    return own;
}

Json entity_record(const Entity& entity) {
    Json json = Json::object({{"id", entity.id},
                              {"type", is_npc(entity.kind) ? "npc" : name_of(kKinds, entity.kind)},
                              {"x", length_json(entity.at.x)},
                              {"y", length_json(entity.at.y)},
                              {"floor", entity.at.floor}});
    if (!entity.sprite.empty()) {
        json.set("spriteId", entity.sprite);
    }
    Json behavior = Json::object();
    if (is_npc(entity.kind)) {
        behavior.set("behavior", name_of(kKinds, entity.kind));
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
    return portal.key.empty() ? json : json.set("requiresKey", portal.key);
}

std::string pixel_data(const Zone& zone) {
    std::string bytes;
    for (const MaterialId id : zone.cells) {
        bytes += static_cast<char>(id);
        bytes += static_cast<char>(id >> CHAR_BIT);
    }
    return encode_base64(bytes);
}

Json area_record(const Zone& zone, const World& world) {
    return record_of(
        Json::object({{"id", zone.id},
                      {"name", zone.name},
                      {"type", name_of(kSceneries, zone.scenery)},
                      {"resolution", zone.resolution},
                      {"width", zone.size.width},
                      {"height", zone.size.height},
                      {"floors", zone.floors},
                      {"pixelData", pixel_data(zone)},
                      {"palette", json_text(materials_json(zone.materials))},
                      {"entities", json_text(Json::array_of(zone.entities, entity_record))},
                      {"portals", json_text(Json::array_of(zone.portals, portal_record))},
                      {"spawnX", length_json(zone.spawn.x)},
                      {"spawnY", length_json(zone.spawn.y)},
                      {"spawnFloor", zone.spawn.floor}}),
        Json::object({{"worldId", world.id}}), zone.record);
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
    if (!item.copy_of.empty()) {
        json.set("copyOf", item.copy_of);
    }
    return record_of(std::move(json), usual_item_record(), item.record);
}

// An empty bag is one record without an item.
void add_slot_records(const Bag& bag, Json& records) {
    Json data = Json::object({{"heldSlot", bag.held}, {"gold", bag.gold}});
    write_progress(bag, data);
    const auto add = [&](const std::string& suffix, const std::string& item, int slot) {
        records.push(Json::object({{"id", fmt::format("{}_{}", bag.player, suffix)},
                                   {"playerId", bag.player},
                                   {"itemId", item},
                                   {"slot", slot},
                                   {"quantity", item.empty() ? 0 : 1},
                                   {"instanceData", json_text(data)}}));
    };
    for (int slot = 0; slot < kSlots; ++slot) {
        if (!bag.slots[slot].empty()) {
            add(fmt::format("slot_{}", slot), bag.slots[slot], slot);
        }
    }
    if (std::ranges::all_of(bag.slots, &std::string::empty)) {
        add("meta", "", kNoSlot);
    }
}

Json world_record(const World& world, const Project& project) {
    Project shell = project;
    shell.areas.clear();
    const Json members = project_json(shell);
    Json luggage = Json::object().set_unless_empty("variables", world.variables);
    for (const std::string_view key : kLuggageMembers) {
        if (const Json* member = members.find(key);
            member != nullptr && (key == "meta" || !member->empty())) {
            luggage.set(key, *member);
        }
    }
    const Json* kept = world.record.find("settings");
    Json settings =
        kept != nullptr && kept->get_if<Json::Object>() != nullptr ? *kept : Json::object();
    settings.set_unless_empty(kManaVoxelLuggage, std::move(luggage));
    return record_of(Json::object({{"id", world.id},
                                   {"name", project.name},
                                   {"startAreaId", world.start},
                                   {"settings", std::move(settings)}}),
                     usual_world_record(), world.record);
}

void warn_of_losses(const Project& project, const World& world, const Warn& warn) {
    const auto is_foreign = [](const Thing& thing) {
        return !thing.kind.starts_with(kThingPrefix);
    };
    for (const Area& area : project.areas) {
        const auto has_it = [&](const Zone& zone) {
            return std::ranges::count(zone.sheets, area.name) > 0;
        };
        if (std::ranges::none_of(world.zones, has_it)) {
            warn(
                fmt::format("area {} is no floor of the world, and is left out", quote(area.name)));
        } else if (area.layers.size() > 1 || !area.lines.empty() || !area.pieces.empty() ||
                   std::ranges::any_of(area.things, is_foreign)) {
            warn(fmt::format("of area {}, ManaVoxel holds only the terrain, entities and portals",
                             quote(area.name)));
        }
    }
}

}  // namespace
}  // namespace world

Json usual_world_record() {
    return Json::object({{"description", ""},
                         {"creatorId", "local"},
                         {"isPublished", false},
                         {"playCount", 0},
                         {"template", "empty"}});
}

Json usual_item_record() {
    return Json::object({{"description", ""},
                         {"creatorId", "local"},
                         {"isPublished", false},
                         {"resolution", world::kSpriteResolution}});
}

Json manavoxel_json(const Project& project, const Warn& warn) {
    const world::World whole = world::read_world(project);
    world::warn_of_losses(project, whole, warn);
    Json::Array worlds = whole.other_worlds;
    worlds.insert(worlds.begin(), world::world_record(whole, project));
    Json inventories = Json::array();
    for (const world::Bag& bag : whole.bags) {
        world::add_slot_records(bag, inventories);
    }
    const auto area = [&](const world::Zone& zone) { return world::area_record(zone, whole); };
    Json file = Json::object();
    file.set("worlds", std::move(worlds)).set("areas", Json::array_of(whole.zones, area));
    file.set("items", Json::array_of(whole.items, world::item_record))
        .set("inventories", std::move(inventories));
    return file;
}

}  // namespace tw
