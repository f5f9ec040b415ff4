#include <algorithm>
#include <climits>
#include <set>

#include "core/base64.hpp"
#include "core/limits.hpp"
#include "games/world/manavoxel/manavoxel.hpp"
#include "games/world/model/world.hpp"
#include "json/fields.hpp"
#include "json/parser.hpp"
#include "project/project_json.hpp"

namespace tw::world {
namespace {

using Keys = std::initializer_list<std::string_view>;

// Returns the fields that are not among `known` and that differ from their defaults.
Json other_fields(JsonView record, Keys known, const Json& defaults) {
    Json others = Json::object();
    for (const auto& [key, value] : record.members()) {
        const Json* default_value = defaults.find(key);
        if (std::ranges::count(known, key) == 0 &&
            (default_value == nullptr || *default_value != value.json())) {
            others.set(key, value.json());
        }
    }
    return others;
}

int integer_of(JsonView record, std::string_view key, int lowest, int highest, int fallback) {
    read_optional(record, key, fallback, lowest, highest);
    return fallback;
}

Position stored_position(JsonView record, std::string_view x, std::string_view y,
                         std::string_view floor) {
    return {read_length(record[x]), read_length(record[y]),
            integer_of(record, floor, 0, kMaxFloors - 1, 0)};
}

void read_cells(JsonView data, WorldArea& area, const Warn& warn) {
    const std::string& text = data.text();
    const std::string bytes = data.locate([&] { return decode_base64(text); });
    if (bytes.size() % 2 != 0 || bytes.size() / 2 > area.cells.size()) {
        data.refuse(fmt::format("found {}, but an area of {} by {} with {} holds {}",
                                count_of(std::ssize(bytes), "byte"), area.size.width,
                                area.size.height, count_of(area.floors, "floor"),
                                2 * area.cells.size()));
    }
    for (std::size_t index = 0; index < bytes.size() / 2; ++index) {
        const auto byte = [&](std::size_t part) {
            return static_cast<std::uint8_t>(bytes[2 * index + part]);
        };
        area.cells[index] = static_cast<MaterialId>(byte(0) | byte(1) << CHAR_BIT);
    }
    area.missing_cells = static_cast<int>(area.cells.size() - bytes.size() / 2);
    if (area.missing_cells > 0) {
        warn(fmt::format("area {} is {} short; those are air", quote(area.name),
                         count_of(area.missing_cells, "cell")));
    }
}

class ManaVoxelReader {
public:
    ManaVoxelReader(JsonView file, const Warn& warn) : file_(file), warn_(warn) {}

    Project project() {
        file_.warn_of_unknown_keys({"worlds", "areas", "items", "inventories"}, warn_);
        const std::vector<JsonView> worlds = undeleted_records("worlds");
        const std::vector<JsonView> areas = undeleted_records("areas");
        if (areas.empty()) {
            fail("the file has no area, and a world needs at least one");
        }
        world_.id = worlds.empty() ? areas.front().text_of("worldId", world_.id)
                                   : worlds.front()["id"].text();
        std::ranges::for_each(areas, [this](JsonView area) { add_area(area); });
        std::ranges::for_each(undeleted_records("items"),
                              [this](JsonView item) { add_item(item); });
        std::ranges::for_each(undeleted_records("inventories"),
                              [this](JsonView slot) { add_slot(slot); });
        world_.start = world_.areas.front().id;
        return worlds.empty() ? stored(world_.areas.front().name) : stored_as(worlds);
    }

private:
    std::vector<JsonView> undeleted_records(std::string_view collection) const {
        std::vector<JsonView> records = file_.items_of(collection);
        const auto deleted = std::erase_if(
            records, [](JsonView record) { return record.find("deletedAt").has_value(); });
        if (deleted > 0) {
            warn_(fmt::format("/{}: left out {}", collection,
                              count_of(static_cast<int>(deleted), "deleted record")));
        }
        if (records.size() > kMaxRecords) {
            file_[collection].refuse(fmt::format("a file is limited to {} of these", kMaxRecords));
        }
        std::set<std::string> ids;
        for (const JsonView record : records) {
            if (!ids.insert(record["id"].text()).second) {
                record["id"].refuse("this id is used twice; change one");
            }
        }
        return records;
    }

    // Some fields are strings that hold JSON. ManaVoxel takes one that does not parse as missing.
    template <typename Read>
    void read_embedded_json(JsonView record, std::string_view key, Read read) const {
        const std::optional<JsonView> field = record.find(key);
        if (!field) {
            return;
        }
        Json inner = field->json();
        try {
            if (const std::string* text = field->json().get_if<std::string>()) {
                inner = text->empty() ? Json() : parse_json(*text);
            }
        } catch (const Error& error) {
            warn_(fmt::format("{} of {} is left out, since it is not JSON: {}", key,
                              quote(record["id"].text()), error.what()));
            return;
        }
        if (!inner.is_null()) {
            field->locate([&] { read(JsonView(inner)); });
        }
    }

    // A project has no place for what is on a floor that does not exist.
    Position on_a_floor(JsonView record, const WorldArea& area) const {
        Position at = stored_position(record, "x", "y", "floor");
        if (at.floor >= area.floors) {
            warn_(fmt::format("area {} has no floor {}, so {} moves to its top floor",
                              quote(area.name), at.floor, quote(record["id"].text())));
            at.floor = area.floors - 1;
        }
        return at;
    }

    Entity entity_from(JsonView record, const WorldArea& area) const {
        constexpr NameTable<EntityKind, 4> kTypes = {{{"npc", EntityKind::Hostile},
                                                      {"item", EntityKind::Item},
                                                      {"light", EntityKind::Light},
                                                      {"spawn", EntityKind::Spawn}}};
        record.warn_of_unknown_keys({"id", "type", "x", "y", "floor", "spriteId", "properties"},
                                    warn_);
        Entity entity{record["id"].text(), record["type"].choice(kTypes, "type"),
                      on_a_floor(record, area)};
        entity.sprite = record.text_of("spriteId");
        for (const auto& [key, value] : record.members_of("properties")) {
            if (is_npc(entity.kind) && key == "behavior") {
                entity.kind = value.choice(kNpcKinds, "behavior");
            } else {
                entity.properties.set(key, value.json());
            }
        }
        return entity;
    }

    Portal portal_from(JsonView record, const WorldArea& area) const {
        record.warn_of_unknown_keys({"id", "x", "y", "floor", "targetAreaId", "targetX", "targetY",
                                     "targetFloor", "requiresKey"},
                                    warn_);
        return {record["id"].text(), on_a_floor(record, area), record["targetAreaId"].text(),
                stored_position(record, "targetX", "targetY", "targetFloor"),
                record.text_of("requiresKey")};
    }

    WorldArea blank_area(JsonView record) {
        const Dimensions size{record["width"].integer(1, kMaxAreaSide),
                              record["height"].integer(1, kMaxAreaSide)};
        const int floors = integer_of(record, "floors", 1, kMaxFloors, 1);
        cell_count_ += std::int64_t{size.width} * size.height * floors;
        if (cell_count_ > kMaxTiles) {
            record.refuse(fmt::format("{} by {} with {} takes the areas over the limit of {}",
                                      size.width, size.height, count_of(floors, "floor"),
                                      count_of(kMaxTiles, "cell")));
        }
        return WorldArea::blank(record.text_of("name", record["id"].text()),
                                record["type"].choice(kAreaTypes, "type of area"), size, floors);
    }

    void add_area(JsonView record) {
        WorldArea area = blank_area(record);
        area.id = record["id"].text();
        area.resolution = record["resolution"].number(kFinestResolution, kCoarsestResolution);
        area.spawn = stored_position(record, "spawnX", "spawnY", "spawnFloor");
        read_cells(record["pixelData"], area, warn_);
        read_embedded_json(record, "palette",
                           [&](JsonView table) { area.materials = read_materials(table); });
        read_embedded_json(record, "entities", [&](JsonView list) {
            for (const JsonView entity : list.items()) {
                area.entities.push_back(entity_from(entity, area));
            }
        });
        read_embedded_json(record, "portals", [&](JsonView list) {
            for (const JsonView portal : list.items()) {
                area.portals.push_back(portal_from(portal, area));
            }
        });
        area.extra_fields = other_fields(
            record,
            {"id", "name", "type", "resolution", "width", "height", "floors", "pixelData",
             "palette", "entities", "portals", "spawnX", "spawnY", "spawnFloor"},
            Json::object({{"worldId", world_.id}}));
        world_.areas.push_back(std::move(area));
    }

    static Sprite sprite_from(JsonView record) {
        const std::string data = record.text_of("spriteData");
        if (data.empty()) {
            return Sprite::blank();
        }
        const Dimensions size{record["spriteWidth"].integer(1, kMaxSpriteSide),
                              record["spriteHeight"].integer(1, kMaxSpriteSide)};
        const int frames =
            std::max(1, integer_of(record, "animationFrames", 0, kMaxSpriteFrames, 1));
        return record["spriteData"].locate(
            [&] { return Sprite::from_bytes(decode_base64(data), size, frames); });
    }

    void add_item(JsonView record) {
        const std::string& id = record["id"].text();
        Item item;
        item.id = id;
        item.name = record.text_of("name", id);
        item.copy_of = record.text_of("copyOf");
        item.sprite = sprite_from(record);
        read_optional(record, "rarity", item.properties.rarity, kRarities, "rarity");
        read_embedded_json(record, "properties", [&](JsonView json) {
            change_properties(item.properties, json, warn_at("item " + quote(item.name), warn_));
        });
        read_embedded_json(record, "behavior", [&](JsonView list) {
            item.rules = map_to_vector(list.items(), &JsonView::object);
        });
        item.extra_fields =
            other_fields(record,
                         {"id", "name", "copyOf", "spriteData", "spriteWidth", "spriteHeight",
                          "animationFrames", "properties", "behavior", "rarity"},
                         default_item_record());
        world_.items.push_back(std::move(item));
    }

    void add_slot(JsonView record) {
        const std::string& player = record["playerId"].text();
        const auto known = std::ranges::find(world_.inventories, player, &Inventory::player);
        Inventory& inventory = known != world_.inventories.end()
                                   ? *known
                                   : world_.inventories.emplace_back(Inventory{player});
        if (const int slot = record["slot"].integer(kNoSlot, kSlots - 1); slot != kNoSlot) {
            if (!inventory.slots[slot].empty()) {
                record["slot"].refuse("two items are in this slot; move one");
            }
            inventory.slots[slot] = record["itemId"].text();
        }
        read_embedded_json(record, "instanceData", [&](JsonView data) {
            inventory.held = integer_of(data, "heldSlot", kNoSlot, kSlots - 1, kNoSlot);
            inventory.gold = integer_of(data, "gold", 0, kMaxGold, 0);
            read_progress(data, inventory);
        });
    }

    Project stored(const std::string& name) {
        Project project{name};
        store_world(world_, project);
        return project;
    }

    Project stored_as(std::span<const JsonView> worlds) {
        const JsonView first = worlds.front();
        if (worlds.size() > 1) {
            warn_(fmt::format(
                "the file holds {}, and all are kept, but play begins in the first, {}; "
                "for another, move the start with the edit commands area and spawn",
                count_of(std::ssize(worlds), "world"), quote(first.text_of("name"))));
        }
        world_.other_worlds = map_to_vector(worlds.subspan(1), &JsonView::json);
        world_.start = first.text_of("startAreaId", world_.start);
        world_.extra_fields =
            other_fields(first, {"id", "name", "startAreaId", "settings"}, default_world_record());
        const std::optional<JsonView> settings = first.find("settings");
        if (settings) {
            world_.extra_fields.set_unless_empty("settings",
                                                 other_fields(*settings, {kExtensionKey}, {}));
        }
        const std::optional<JsonView> extension =
            settings ? settings->find(kExtensionKey) : std::nullopt;
        if (!extension) {
            return stored(first.text_of("name"));
        }
        world_.variables = extension->object_of("variables");
        Json whole = project_json(stored(first.text_of("name")));
        for (const std::string_view key : kExtensionMembers) {
            if (const Json* member = extension->json().find(key)) {
                whole.set(key, *member);
            }
        }
        return extension->locate([&] { return read_project(JsonView(whole)); });
    }

    JsonView file_;
    const Warn& warn_;
    World world_;
    std::int64_t cell_count_ = 0;
};

}  // namespace

bool is_manavoxel_file(const Json& json) {
    const Json* areas = json.find("areas");
    const auto* list = areas != nullptr ? areas->get_if<Json::Array>() : nullptr;
    return json.find("worlds") != nullptr ||
           (list != nullptr && !list->empty() && list->front().find("pixelData") != nullptr);
}

Project read_manavoxel(JsonView json, const Warn& warn) {
    return ManaVoxelReader(json, warn).project();
}

}  // namespace tw::world
