// Reads the world that a project holds.

#include <algorithm>
#include <set>

#include "games/world/model/world.hpp"
#include "json/fields.hpp"

namespace tw::world {
namespace {

// A default material is known by its name, and any other by the number that ends its name.
MaterialId material_of(const Terrain& terrain, std::string_view value) {
    if (value.empty()) {
        return Air;
    }
    if (terrain.palette == kPixelPalette) {
        return require_material(default_materials(), terrain.name);
    }
    const std::optional<std::int64_t> id = parse_integer(split(terrain.name, '-').back());
    if (!terrain.palette.starts_with(kMaterialsPrefix) || !id || *id > kMaxMaterialId) {
        fail("the terrain {} is no material; paint over it with one of the palette {}",
             quote(value), kPixelPalette);
    }
    return static_cast<MaterialId>(*id);
}

void read_floor(const Area& floor_area, const Theme& theme, int floor, WorldArea& area) {
    const Layout& layout = floor_area.layout;
    if (!floor_area.is_rectangle_of_squares() ||
        Dimensions{layout.width, layout.height} != area.size) {
        fail("a floor must be a rectangle of squares, as large as the other floors of its area");
    }
    const Layer& terrain = floor_area.terrain();
    const std::vector<int> counts = terrain.counts();
    std::vector<MaterialId> ids(counts.size());
    for (std::size_t code = 0; code < ids.size(); ++code) {
        const std::string& value = terrain.values()[code];
        ids[code] = counts[code] > 0 ? material_of(theme.terrain(value), value) : MaterialId{Air};
    }
    std::ranges::transform(terrain.codes(), area.cells.begin() + area.index({}, floor),
                           [&](Layer::Code code) { return ids[code]; });
    for (const Thing& thing : floor_area.things) {
        read_thing(thing, floor, area);
    }
    if (area.entities.size() + area.portals.size() > kMaxRecords) {
        fail("an area is limited to {} entities and portals", kMaxRecords);
    }
}

std::vector<const Area*> claim_floors(JsonView list, const Project& project,
                                      const FloorIndex& index, std::set<const Area*>& taken) {
    std::vector<const Area*> floors;
    for (const JsonView stored : list.items()) {
        const std::string& name = stored.text();
        floors.push_back(
            &project.areas[stored.locate([&] { return index.index_of(name, project); })]);
        if (!taken.insert(floors.back()).second) {
            stored.refuse("this is already a floor elsewhere");
        }
    }
    if (floors.empty() || floors.size() > kMaxFloors) {
        list.refuse(fmt::format("an area has 1 to {} floors", kMaxFloors));
    }
    return floors;
}

WorldArea read_world_area(JsonView json, const Project& project, const FloorIndex& index,
                          std::set<const Area*>& taken) {
    json.allow_only({"id", "name", "type", "resolution", "floors", "spawn", "materials",
                     "missing_cells", "record"});
    const std::vector<const Area*> floors = claim_floors(json["floors"], project, index, taken);
    const Dimensions size{floors.front()->layout.width, floors.front()->layout.height};
    if (std::max(size.width, size.height) > kMaxAreaSide) {
        json.refuse(
            fmt::format("a side of an area is limited to {}", count_of(kMaxAreaSide, "cell")));
    }
    WorldArea area =
        WorldArea::blank(json["name"].text(), json["type"].choice(kAreaTypes, "type of area"), size,
                         static_cast<int>(floors.size()));
    area.id = json["id"].text();
    area.resolution = json["resolution"].number(kFinestResolution, kCoarsestResolution);
    area.spawn = read_position(json["spawn"]);
    area.extra_fields = json.object_of("record");
    read_optional(json, "materials", area.materials, read_materials);
    read_optional(json, "missing_cells", area.missing_cells, 0,
                  static_cast<int>(area.cells.size()));
    for (const Area* stored : floors) {
        at_place("area " + quote(stored->name), [&] {
            read_floor(*stored, project.theme, static_cast<int>(area.floor_names.size()), area);
        });
        area.floor_names.push_back(stored->name);
    }
    return area;
}

Inventory read_inventory(JsonView json) {
    json.allow_only({"player", "slots", "held", "gold", "hp", "area", "at"});
    Inventory inventory{json["player"].text()};
    const std::vector<JsonView> slots = json.items_of("slots");
    if (slots.size() > kSlots) {
        json["slots"].refuse(fmt::format("an inventory has {} slots", kSlots));
    }
    std::ranges::transform(slots, inventory.slots.begin(),
                           [](JsonView slot) { return slot.text(); });
    if (const std::optional<JsonView> held = json.find("held")) {
        inventory.held = held->integer(1, kSlots) - 1;
    }
    read_optional(json, "gold", inventory.gold, 0, kMaxGold);
    read_progress(json, inventory);
    return inventory;
}

template <typename Read>
auto read_records(JsonView world, std::string_view key, Read read) {
    const std::vector<JsonView> list = world.items_of(key);
    if (list.size() > kMaxRecords) {
        world[key].refuse(fmt::format("a world is limited to {} of these", kMaxRecords));
    }
    std::vector<decltype(read(world))> records;
    std::set<std::string> ids;
    for (const JsonView json : list) {
        records.push_back(read(json));
        if (!ids.insert(records.back().id).second) {
            json["id"].refuse("this id is used twice; change one");
        }
    }
    return records;
}

}  // namespace

void read_progress(JsonView json, Inventory& inventory) {
    read_optional(json, "hp", inventory.hp, 1, kMaxPoints);
    inventory.area_id = json.text_of("area");
    if (!inventory.area_id.empty()) {
        inventory.at = read_position(json["at"]);
    }
}

World read_world(const Project& project) {
    if (!is_world(project)) {
        fail("this map is not a pixel world; make one with mapgen world");
    }
    const Json& document = project.attachments;
    const JsonView json = JsonView(document)["world"];
    json.allow_only(
        {"id", "start", "areas", "items", "inventories", "variables", "record", "other_worlds"});
    World world{json["id"].text(), json["start"].text()};
    const FloorIndex floors(project);
    std::set<const Area*> taken;
    world.areas = read_records(json, "areas", [&](JsonView area) {
        return read_world_area(area, project, floors, taken);
    });
    if (world.areas.empty()) {
        json.refuse("a world needs at least one area");
    }
    world.items = read_records(json, "items", read_item);
    world.inventories = map_to_vector(json.items_of("inventories"), read_inventory);
    world.variables = json.object_of("variables");
    world.extra_fields = json.object_of("record");
    world.other_worlds = map_to_vector(json.items_of("other_worlds"), &JsonView::object);
    return world;
}

}  // namespace tw::world
