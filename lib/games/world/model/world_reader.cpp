// From a project to the world that it holds.

#include <algorithm>
#include <set>

#include "games/world/model/world.hpp"

namespace tw::world {
namespace {

// A usual material by its name; any other by the number that its id ends in.
MaterialId material_of(const Terrain& terrain, std::string_view value) {
    if (value.empty()) {
        return Air;
    }
    if (terrain.palette == kPixelPalette) {
        return material_called(usual_materials(), terrain.name);
    }
    const std::optional<std::int64_t> id = parse_integer(split(terrain.name, '-').back());
    if (!terrain.palette.starts_with(kMaterialsPrefix) || !id || *id > kMaxMaterialId) {
        fail("the terrain {} is no material; paint over it with one of the palette {}",
             quote(value), kPixelPalette);
    }
    return static_cast<MaterialId>(*id);
}

void read_floor(const Area& area, const Theme& theme, int floor, Zone& zone) {
    const Layout& layout = area.layout;
    if (!area.is_rectangle_of_squares() || Extent{layout.width, layout.height} != zone.size) {
        fail("a floor must be a rectangle of squares, as large as the other floors of its area");
    }
    const Layer& terrain = area.terrain();
    const std::vector<int> counts = terrain.counts();
    std::vector<MaterialId> ids(counts.size());
    for (std::size_t code = 0; code < ids.size(); ++code) {
        const std::string& value = terrain.values()[code];
        ids[code] = counts[code] > 0 ? material_of(theme.terrain(value), value) : MaterialId{Air};
    }
    std::ranges::transform(terrain.codes(), zone.cells.begin() + zone.index(0, 0, floor),
                           [&](Layer::Code code) { return ids[code]; });
    for (const Thing& thing : area.things) {
        take_thing(thing, floor, zone);
    }
    if (zone.entities.size() + zone.portals.size() > kMaxRecords) {
        fail("an area is limited to {} entities and portals", kMaxRecords);
    }
}

std::vector<const Area*> take_sheets(JsonView list, const Project& project, const FloorAreas& all,
                                     std::set<const Area*>& taken) {
    std::vector<const Area*> sheets;
    for (const JsonView sheet : list.items()) {
        const std::string& name = sheet.text();
        sheets.push_back(&project.areas[sheet.locate([&] { return all.index_of(name, project); })]);
        if (!taken.insert(sheets.back()).second) {
            sheet.refuse("this is already a floor elsewhere");
        }
    }
    if (sheets.empty() || sheets.size() > kMaxFloors) {
        list.refuse(fmt::format("an area has 1 to {} floors", kMaxFloors));
    }
    return sheets;
}

Zone read_zone(JsonView json, const Project& project, const FloorAreas& all,
               std::set<const Area*>& taken) {
    json.allow_only({"id", "name", "type", "resolution", "floors", "spawn", "materials",
                     "missing_cells", "record"});
    const std::vector<const Area*> sheets = take_sheets(json["floors"], project, all, taken);
    const Extent size{sheets.front()->layout.width, sheets.front()->layout.height};
    if (std::max(size.width, size.height) > kMaxAreaSide) {
        json.refuse(
            fmt::format("a side of an area is limited to {}", count_of(kMaxAreaSide, "cell")));
    }
    Zone zone = Zone::blank(json["name"].text(), json["type"].choice(kSceneries, "type of area"),
                            size, static_cast<int>(sheets.size()));
    zone.id = json["id"].text();
    zone.resolution = json["resolution"].number(kFinestResolution, kCoarsestResolution);
    zone.spawn = read_place(json["spawn"]);
    zone.record = json.object_of("record");
    if (const std::optional<JsonView> materials = json.find("materials")) {
        zone.materials = read_materials(*materials);
    }
    if (const std::optional<JsonView> missing = json.find("missing_cells")) {
        zone.missing_cells = missing->integer(0, static_cast<int>(zone.cells.size()));
    }
    for (const Area* sheet : sheets) {
        at_place("area " + quote(sheet->name), [&] {
            read_floor(*sheet, project.theme, static_cast<int>(zone.sheets.size()), zone);
        });
        zone.sheets.push_back(sheet->name);
    }
    return zone;
}

Bag read_bag(JsonView json) {
    json.allow_only({"player", "slots", "held", "gold", "hp", "area", "at"});
    Bag bag{json["player"].text()};
    const std::vector<JsonView> slots = json.items_of("slots");
    if (slots.size() > kSlots) {
        json["slots"].refuse(fmt::format("an inventory has {} slots", kSlots));
    }
    std::ranges::transform(slots, bag.slots.begin(), [](JsonView slot) { return slot.text(); });
    if (const std::optional<JsonView> held = json.find("held")) {
        bag.held = held->integer(1, kSlots) - 1;
    }
    if (const std::optional<JsonView> gold = json.find("gold")) {
        bag.gold = gold->integer(0, kMostGold);
    }
    read_progress(json, bag);
    return bag;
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

void read_progress(JsonView json, Bag& bag) {
    if (const std::optional<JsonView> hp = json.find("hp")) {
        bag.hp = hp->integer(1, kMostItemPoints);
    }
    bag.area = json.text_of("area");
    if (!bag.area.empty()) {
        bag.at = read_place(json["at"]);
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
    const FloorAreas sheets(project);
    std::set<const Area*> taken;
    world.zones = read_records(
        json, "areas", [&](JsonView zone) { return read_zone(zone, project, sheets, taken); });
    if (world.zones.empty()) {
        json.refuse("a world needs at least one area");
    }
    world.items = read_records(json, "items", read_item);
    for (const JsonView bag : json.items_of("inventories")) {
        world.bags.push_back(read_bag(bag));
    }
    world.variables = json.object_of("variables");
    world.record = json.object_of("record");
    for (const JsonView other : json.items_of("other_worlds")) {
        world.other_worlds.push_back(other.object());
    }
    return world;
}

}  // namespace tw::world
