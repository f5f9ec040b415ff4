// From a world to the project that holds it.

#include <algorithm>
#include <set>

#include "core/limits.hpp"
#include "games/world/model/world.hpp"

namespace tw::world {
namespace {

std::string palette_of(const Zone& zone) {
    return fmt::format("{}{}", kMaterialsPrefix, zone.id);
}

bool looks_usual(const Zone& zone, MaterialId id) {
    const Material* own = find_material(zone.materials, id);
    const Material* usual = find_material(usual_materials(), id);
    return id == Air || (own != nullptr && usual != nullptr && own->color == usual->color);
}

// An id that the zone's table lacks is not drawn, like air.
Terrain own_terrain(const Zone& zone, MaterialId id) {
    const Material* material = find_material(zone.materials, id);
    const std::string label = material != nullptr ? material->name : fmt::format("Material {}", id);
    const Color color = material != nullptr ? material->color : kPixelBackground;
    return {.name = slug(fmt::format("{} {}", material != nullptr ? label : "material", id)),
            .label = label,
            .color = color,
            .palette = palette_of(zone)};
}

// Those of its table, those in its cells, and the usual ones, which a rule may set.
std::vector<MaterialId> materials_in(const Zone& zone) {
    std::set<MaterialId> ids;
    for (const auto* table : {&zone.materials, &usual_materials()}) {
        for (const Material& material : *table) {
            ids.insert(material.id);
        }
    }
    for (const MaterialId id : zone.cells) {
        if (id > Snow) {
            ids.insert(id);
        }
    }
    return {ids.begin(), ids.end()};
}

void store_palette(const Zone& zone, std::span<const MaterialId> ids, Theme& theme) {
    Palette palette{palette_of(zone), zone.name};
    for (const MaterialId id : ids) {
        if (!looks_usual(zone, id)) {
            palette.terrains.push_back(own_terrain(zone, id));
        }
    }
    std::erase_if(theme.custom_palettes,
                  [&](const Palette& old) { return old.name == palette.name; });
    if (!palette.terrains.empty()) {
        theme.custom_palettes.push_back(std::move(palette));
    }
}

void store_terrain(const Zone& zone, int floor, std::span<const MaterialId> ids, Area& area) {
    Layer terrain(kTerrainLayer, zone.floor_cells());
    std::vector<Layer::Code> codes(ids.back() + 1);
    for (const MaterialId id : ids) {
        codes[id] = terrain.code_for(terrain_of(zone, id));
    }
    const int first = zone.index(0, 0, floor);
    for (Tile tile = 0; tile < zone.floor_cells(); ++tile) {
        terrain.set(tile, codes[zone.cells[first + tile]]);
    }
    area.layer(kTerrainLayer) = std::move(terrain);
}

void store_things(const Zone& zone, int floor, Area& area) {
    std::erase_if(area.things,
                  [](const Thing& thing) { return thing.kind.starts_with(kThingPrefix); });
    for (const Portal& portal : zone.portals) {
        if (portal.at.floor == floor) {
            area.things.push_back(portal_thing(portal));
        }
    }
    for (const Entity& entity : zone.entities) {
        if (entity.at.floor == floor) {
            area.things.push_back(entity_thing(entity));
        }
    }
}

Json zone_json(const Zone& zone) {
    Json json = Json::object({{"id", zone.id},
                              {"name", zone.name},
                              {"type", name_of(kSceneries, zone.scenery)},
                              {"resolution", zone.resolution},
                              {"floors", Json::Array(zone.sheets.begin(), zone.sheets.end())},
                              {"spawn", place_json(zone.spawn)}});
    if (zone.materials != usual_materials()) {
        json.set("materials", materials_json(zone.materials));
    }
    if (zone.missing_cells > 0) {
        json.set("missing_cells", zone.missing_cells);
    }
    return json.set_unless_empty("record", zone.record);
}

Json bag_json(const Bag& bag) {
    Json json = Json::object({{"player", bag.player},
                              {"slots", Json::Array(bag.slots.begin(), bag.slots.end())},
                              {"gold", bag.gold}});
    json.set_unless_empty("held", bag.held != kNoSlot ? Json(bag.held + 1) : Json());
    write_progress(bag, json);
    return json;
}

}  // namespace

void write_progress(const Bag& bag, Json& json) {
    json.set_unless_empty("hp", bag.hp ? Json(*bag.hp) : Json());
    if (!bag.area.empty()) {
        json.set("area", bag.area).set("at", place_json(bag.at));
    }
}

std::string sheet_name(const std::string& ground_floor, int floor) {
    return floor == 0 ? ground_floor : fmt::format("{}/{}", ground_floor, floor);
}

std::string terrain_of(const Zone& zone, MaterialId id) {
    return looks_usual(zone, id)
               ? material_name(usual_materials(), id)
               : fmt::format("{}:{}", palette_of(zone), own_terrain(zone, id).name);
}

FloorAreas::FloorAreas(const Project& project) : tiles_(project.tile_count()) {
    for (const Area& area : project.areas) {
        indices_.emplace(to_lower(area.name), &area - project.areas.data());
    }
}

std::size_t FloorAreas::index_of(const std::string& name, const Project& project) const {
    const auto found = indices_.find(to_lower(name));
    if (found == indices_.end()) {
        throw Error(unknown_name("area", name, names_in(project.areas)));
    }
    return found->second;
}

void FloorAreas::add_missing(Zone& zone, Project& project) {
    for (int floor = static_cast<int>(zone.sheets.size()); floor < zone.floors; ++floor) {
        const std::string wish = sheet_name(floor == 0 ? zone.name : zone.sheets.front(), floor);
        tiles_ += zone.floor_cells();
        if (tiles_ > kMaxTiles) {
            fail("the areas together are over the limit of {}", count_of(kMaxTiles, "cell"));
        }
        Area area(rectangle_layout(TileShape::Square, zone.size.width, zone.size.height));
        area.name = wish;
        for (int number = 2; !indices_.emplace(to_lower(area.name), project.areas.size()).second;
             ++number) {
            area.name = fmt::format("{} ({})", wish, number);
        }
        const std::string air = fmt::format("{}:{}", kPixelPalette, terrain_of(zone, Air));
        Layer& terrain = area.layer(kTerrainLayer);
        const Layer::Code code =
            terrain.code_for(project.theme.value_of(project.theme.terrain(air)));
        std::ranges::for_each(area.grid->tiles(), [&](Tile tile) { terrain.set(tile, code); });
        zone.sheets.push_back(area.name);
        project.areas.push_back(std::move(area));
    }
}

void store_world(World& world, Project& project) {
    project.switch_palette(kPixelPalette);
    store_all_but_terrain(world, project);
    const FloorAreas sheets(project);
    for (const Zone& zone : world.zones) {
        const std::vector<MaterialId> ids = materials_in(zone);
        store_palette(zone, ids, project.theme);
        for (int floor = 0; floor < zone.floors; ++floor) {
            store_terrain(zone, floor, ids,
                          project.areas[sheets.index_of(zone.sheets[floor], project)]);
        }
    }
}

void store_all_but_terrain(World& world, Project& project) {
    FloorAreas sheets(project);
    for (Zone& zone : world.zones) {
        sheets.add_missing(zone, project);
        for (int floor = 0; floor < zone.floors; ++floor) {
            store_things(zone, floor, project.areas[sheets.index_of(zone.sheets[floor], project)]);
        }
    }
    Json json = Json::object({{"id", world.id}, {"start", world.start}});
    json.set("areas", Json::array_of(world.zones, zone_json));
    json.set_unless_empty("items", Json::array_of(world.items, item_json));
    json.set_unless_empty("inventories", Json::array_of(world.bags, bag_json));
    json.set_unless_empty("variables", world.variables);
    json.set_unless_empty("record", world.record);
    json.set_unless_empty("other_worlds", world.other_worlds);
    project.attachments.set(kAttachment, std::move(json));
}

}  // namespace tw::world
