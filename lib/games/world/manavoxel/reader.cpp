#include <algorithm>
#include <climits>
#include <set>

#include "core/base64.hpp"
#include "core/limits.hpp"
#include "games/world/manavoxel/manavoxel.hpp"
#include "games/world/model/world.hpp"
#include "json/parser.hpp"
#include "project/project_json.hpp"

namespace tw {
namespace world {
namespace {

using Keys = std::initializer_list<std::string_view>;

// The fields that are not among `known`, unless they hold what `usual` does.
Json other_fields(JsonView record, Keys known, const Json& usual) {
    Json others = Json::object();
    for (const auto& [key, value] : record.members()) {
        const Json* usual_value = usual.find(key);
        if (std::ranges::count(known, key) == 0 &&
            (usual_value == nullptr || *usual_value != value.json())) {
            others.set(key, value.json());
        }
    }
    return others;
}

int integer_of(JsonView record, std::string_view key, int lowest, int highest, int fallback) {
    const std::optional<JsonView> number = record.find(key);
    return number ? number->integer(lowest, highest) : fallback;
}

Place stored_place(JsonView record, std::string_view x, std::string_view y,
                   std::string_view floor) {
    return {read_length(record[x]), read_length(record[y]),
            integer_of(record, floor, 0, kMaxFloors - 1, 0)};
}

void read_cells(JsonView data, Zone& zone, const Warn& warn) {
    const std::string& text = data.text();
    const std::string bytes = data.locate([&] { return decode_base64(text); });
    if (bytes.size() % 2 != 0 || bytes.size() / 2 > zone.cells.size()) {
        data.refuse(fmt::format("found {}, but an area of {} by {} with {} holds {}",
                                count_of(std::ssize(bytes), "byte"), zone.size.width,
                                zone.size.height, count_of(zone.floors, "floor"),
                                2 * zone.cells.size()));
    }
    for (std::size_t index = 0; index < bytes.size() / 2; ++index) {
        const auto byte = [&](std::size_t part) {
            return static_cast<std::uint8_t>(bytes[2 * index + part]);
        };
        zone.cells[index] = static_cast<MaterialId>(byte(0) | byte(1) << CHAR_BIT);
    }
    zone.missing_cells = static_cast<int>(zone.cells.size() - bytes.size() / 2);
    if (zone.missing_cells > 0) {
        warn(fmt::format("area {} is {} short; those are air", quote(zone.name),
                         count_of(zone.missing_cells, "cell")));
    }
}

class StoreReader {
public:
    StoreReader(JsonView file, const Warn& warn) : file_(file), warn_(warn) {}

    Project project() {
        file_.warn_of_others({"worlds", "areas", "items", "inventories"}, warn_);
        const std::vector<JsonView> worlds = living("worlds");
        const std::vector<JsonView> areas = living("areas");
        if (areas.empty()) {
            fail("the file has no area, and a world needs at least one");
        }
        world_.id = worlds.empty() ? areas.front().text_of("worldId", world_.id)
                                   : worlds.front()["id"].text();
        std::ranges::for_each(areas, [this](JsonView area) { add_zone(area); });
        std::ranges::for_each(living("items"), [this](JsonView item) { add_item(item); });
        std::ranges::for_each(living("inventories"), [this](JsonView slot) { add_slot(slot); });
        world_.start = world_.zones.front().id;
        return worlds.empty() ? stored(world_.zones.front().name) : stored_as(worlds);
    }

private:
    std::vector<JsonView> living(std::string_view collection) const {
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
    void read_inner(JsonView record, std::string_view key, Read read) const {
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
    Place on_a_floor(JsonView record, const Zone& zone) const {
        Place at = stored_place(record, "x", "y", "floor");
        if (at.floor >= zone.floors) {
            warn_(fmt::format("area {} has no floor {}, so {} moves to its top floor",
                              quote(zone.name), at.floor, quote(record["id"].text())));
            at.floor = zone.floors - 1;
        }
        return at;
    }

    Entity entity_from(JsonView record, const Zone& zone) const {
        constexpr NameTable<Kind, 4> kTypes = {{{"npc", Kind::Hostile},
                                                {"item", Kind::Item},
                                                {"light", Kind::Light},
                                                {"spawn", Kind::Spawn}}};
        record.warn_of_others({"id", "type", "x", "y", "floor", "spriteId", "properties"}, warn_);
        Entity entity{record["id"].text(), record["type"].choice(kTypes, "type"),
                      on_a_floor(record, zone)};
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

    Portal portal_from(JsonView record, const Zone& zone) const {
        record.warn_of_others({"id", "x", "y", "floor", "targetAreaId", "targetX", "targetY",
                               "targetFloor", "requiresKey"},
                              warn_);
        return {record["id"].text(), on_a_floor(record, zone), record["targetAreaId"].text(),
                stored_place(record, "targetX", "targetY", "targetFloor"),
                record.text_of("requiresKey")};
    }

    Zone blank_zone(JsonView record) {
        const Extent size{record["width"].integer(1, kMaxAreaSide),
                          record["height"].integer(1, kMaxAreaSide)};
        const int floors = integer_of(record, "floors", 1, kMaxFloors, 1);
        cell_count_ += std::int64_t{size.width} * size.height * floors;
        if (cell_count_ > kMaxTiles) {
            record.refuse(fmt::format("{} by {} with {} takes the areas over the limit of {}",
                                      size.width, size.height, count_of(floors, "floor"),
                                      count_of(kMaxTiles, "cell")));
        }
        return Zone::blank(record.text_of("name", record["id"].text()),
                           record["type"].choice(kSceneries, "type of area"), size, floors);
    }

    void add_zone(JsonView record) {
        Zone zone = blank_zone(record);
        zone.id = record["id"].text();
        zone.resolution = record["resolution"].number(kFinestResolution, kCoarsestResolution);
        zone.spawn = stored_place(record, "spawnX", "spawnY", "spawnFloor");
        read_cells(record["pixelData"], zone, warn_);
        read_inner(record, "palette",
                   [&](JsonView table) { zone.materials = read_materials(table); });
        read_inner(record, "entities", [&](JsonView list) {
            for (const JsonView entity : list.items()) {
                zone.entities.push_back(entity_from(entity, zone));
            }
        });
        read_inner(record, "portals", [&](JsonView list) {
            for (const JsonView portal : list.items()) {
                zone.portals.push_back(portal_from(portal, zone));
            }
        });
        zone.record = other_fields(
            record,
            {"id", "name", "type", "resolution", "width", "height", "floors", "pixelData",
             "palette", "entities", "portals", "spawnX", "spawnY", "spawnFloor"},
            Json::object({{"worldId", world_.id}}));
        world_.zones.push_back(std::move(zone));
    }

    static Sprite sprite_from(JsonView record) {
        const std::string data = record.text_of("spriteData");
        if (data.empty()) {
            return Sprite::blank();
        }
        const Extent size{record["spriteWidth"].integer(1, kMaxSpriteSide),
                          record["spriteHeight"].integer(1, kMaxSpriteSide)};
        const int frames =
            std::max(1, integer_of(record, "animationFrames", 0, kMaxSpriteFrames, 1));
        return record["spriteData"].locate(
            [&] { return Sprite::from_bytes(decode_base64(data), size, frames); });
    }

    void add_item(JsonView record) {
        Item item;
        item.id = record["id"].text();
        item.name = record.text_of("name", item.id);
        item.copy_of = record.text_of("copyOf");
        item.sprite = sprite_from(record);
        if (const std::optional<JsonView> rarity = record.find("rarity")) {
            item.properties.rarity = rarity->choice(kRarities, "rarity");
        }
        read_inner(record, "properties", [&](JsonView json) {
            change_properties(item.properties, json, warn_at("item " + quote(item.name), warn_));
        });
        read_inner(record, "behavior", [&](JsonView list) {
            for (const JsonView rule : list.items()) {
                item.rules.push_back(rule.object());
            }
        });
        item.record =
            other_fields(record,
                         {"id", "name", "copyOf", "spriteData", "spriteWidth", "spriteHeight",
                          "animationFrames", "properties", "behavior", "rarity"},
                         usual_item_record());
        world_.items.push_back(std::move(item));
    }

    void add_slot(JsonView record) {
        const std::string& player = record["playerId"].text();
        const auto known = std::ranges::find(world_.bags, player, &Bag::player);
        Bag& bag = known != world_.bags.end() ? *known : world_.bags.emplace_back(Bag{player});
        if (const int slot = record["slot"].integer(kNoSlot, kSlots - 1); slot != kNoSlot) {
            if (!bag.slots[slot].empty()) {
                record["slot"].refuse("two items are in this slot; move one");
            }
            bag.slots[slot] = record["itemId"].text();
        }
        read_inner(record, "instanceData", [&](JsonView data) {
            bag.held = integer_of(data, "heldSlot", kNoSlot, kSlots - 1, kNoSlot);
            bag.gold = integer_of(data, "gold", 0, kMostGold, 0);
            read_progress(data, bag);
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
        for (const JsonView other : worlds.subspan(1)) {
            world_.other_worlds.push_back(other.json());
        }
        world_.start = first.text_of("startAreaId", world_.start);
        world_.record =
            other_fields(first, {"id", "name", "startAreaId", "settings"}, usual_world_record());
        const std::optional<JsonView> settings = first.find("settings");
        if (settings) {
            world_.record.set_unless_empty("settings",
                                           other_fields(*settings, {kManaVoxelLuggage}, {}));
        }
        const std::optional<JsonView> luggage =
            settings ? settings->find(kManaVoxelLuggage) : std::nullopt;
        if (!luggage) {
            return stored(first.text_of("name"));
        }
        world_.variables = luggage->object_of("variables");
        Json whole = project_json(stored(first.text_of("name")));
        for (const std::string_view key : kLuggageMembers) {
            if (const Json* member = luggage->json().find(key)) {
                whole.set(key, *member);
            }
        }
        return luggage->locate([&] { return read_project(JsonView(whole)); });
    }

    JsonView file_;
    const Warn& warn_;
    World world_;
    std::int64_t cell_count_ = 0;
};

}  // namespace
}  // namespace world

bool is_manavoxel_file(const Json& json) {
    const Json* areas = json.find("areas");
    const auto* list = areas != nullptr ? areas->get_if<Json::Array>() : nullptr;
    return json.find("worlds") != nullptr ||
           (list != nullptr && !list->empty() && list->front().find("pixelData") != nullptr);
}

Project read_manavoxel(JsonView json, const Warn& warn) {
    return world::StoreReader(json, warn).project();
}

}  // namespace tw
