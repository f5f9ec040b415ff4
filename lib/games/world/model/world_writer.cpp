// Stores a world in a project.

#include <algorithm>
#include <set>

#include "core/limits.hpp"
#include "games/world/model/world.hpp"

namespace tw::world {
namespace {

std::string palette_of(const WorldArea& area) {
    return fmt::format("{}{}", kMaterialsPrefix, area.id);
}

bool has_default_color(const WorldArea& area, MaterialId id) {
    const Material* own = find_material(area.materials, id);
    const Material* standard = find_material(default_materials(), id);
    return id == Air || (own != nullptr && standard != nullptr && own->color == standard->color);
}

// An id that the area's table lacks is not drawn, like air.
Terrain own_terrain(const WorldArea& area, MaterialId id) {
    const Material* material = find_material(area.materials, id);
    const std::string label = material != nullptr ? material->name : fmt::format("Material {}", id);
    const Color color = material != nullptr ? material->color : kPixelBackground;
    return {.name = slug(fmt::format("{} {}", material != nullptr ? label : "material", id)),
            .label = label,
            .color = color,
            .palette = palette_of(area)};
}

// Lists the materials of the area's table and cells, and the default ones, which a rule may set.
std::vector<MaterialId> materials_in(const WorldArea& area) {
    std::set<MaterialId> ids;
    for (const auto* table : {&area.materials, &default_materials()}) {
        for (const Material& material : *table) {
            ids.insert(material.id);
        }
    }
    for (const MaterialId id : area.cells) {
        if (id > Snow) {
            ids.insert(id);
        }
    }
    return {ids.begin(), ids.end()};
}

void store_palette(const WorldArea& area, std::span<const MaterialId> ids, Theme& theme) {
    Palette palette{palette_of(area), area.name};
    for (const MaterialId id : ids) {
        if (!has_default_color(area, id)) {
            palette.terrains.push_back(own_terrain(area, id));
        }
    }
    std::erase_if(theme.custom_palettes,
                  [&](const Palette& old) { return old.name == palette.name; });
    if (!palette.terrains.empty()) {
        theme.custom_palettes.push_back(std::move(palette));
    }
}

void store_terrain(const WorldArea& area, int floor, std::span<const MaterialId> ids,
                   Area& floor_area) {
    Layer terrain(kTerrainLayer, area.floor_cells());
    std::vector<Layer::Code> codes(ids.back() + 1);
    for (const MaterialId id : ids) {
        codes[id] = terrain.code_for(terrain_of(area, id));
    }
    const int first = area.index({}, floor);
    for (Tile tile = 0; tile < area.floor_cells(); ++tile) {
        terrain.set(tile, codes[area.cells[first + tile]]);
    }
    floor_area.layer(kTerrainLayer) = std::move(terrain);
}

void store_things(const WorldArea& area, int floor, Area& floor_area) {
    std::erase_if(floor_area.things, is_world_thing);
    for (const Portal& portal : area.portals) {
        if (portal.at.floor == floor) {
            floor_area.things.push_back(portal_thing(portal));
        }
    }
    for (const Entity& entity : area.entities) {
        if (entity.at.floor == floor) {
            floor_area.things.push_back(entity_thing(entity));
        }
    }
}

Json stored_area_json(const WorldArea& area) {
    Json json =
        Json::object({{"id", area.id},
                      {"name", area.name},
                      {"type", name_of(kAreaTypes, area.type)},
                      {"resolution", area.resolution},
                      {"floors", Json::Array(area.floor_names.begin(), area.floor_names.end())},
                      {"spawn", position_json(area.spawn)}});
    if (area.materials != default_materials()) {
        json.set("materials", materials_json(area.materials));
    }
    write_optional(json, "missing_cells", area.missing_cells);
    return json.set_unless_empty("record", area.extra_fields);
}

Json inventory_json(const Inventory& inventory) {
    Json json =
        Json::object({{"player", inventory.player},
                      {"slots", Json::Array(inventory.slots.begin(), inventory.slots.end())},
                      {"gold", inventory.gold}});
    json.set_unless_empty("held", inventory.held != kNoSlot ? Json(inventory.held + 1) : Json());
    write_progress(inventory, json);
    return json;
}

}  // namespace

void write_progress(const Inventory& inventory, Json& json) {
    write_optional(json, "hp", inventory.hp);
    if (!inventory.area_id.empty()) {
        json.set("area", inventory.area_id).set("at", position_json(inventory.at));
    }
}

std::string floor_name(const std::string& ground_floor, int floor) {
    return floor == 0 ? ground_floor : fmt::format("{}/{}", ground_floor, floor);
}

std::string terrain_of(const WorldArea& area, MaterialId id) {
    return has_default_color(area, id)
               ? material_name(default_materials(), id)
               : fmt::format("{}:{}", palette_of(area), own_terrain(area, id).name);
}

FloorIndex::FloorIndex(const Project& project) : tiles_(project.tile_count()) {
    for (const Area& floor_area : project.areas) {
        indices_.emplace(to_lower(floor_area.name), &floor_area - project.areas.data());
    }
}

std::size_t FloorIndex::index_of(const std::string& name, const Project& project) const {
    const auto found = indices_.find(to_lower(name));
    if (found == indices_.end()) {
        throw Error(unknown_name("area", name, names_in(project.areas)));
    }
    return found->second;
}

void FloorIndex::add_missing(WorldArea& area, Project& project) {
    for (int floor = static_cast<int>(area.floor_names.size()); floor < area.floors; ++floor) {
        const std::string base_name =
            floor_name(floor == 0 ? area.name : area.floor_names.front(), floor);
        tiles_ += area.floor_cells();
        if (tiles_ > kMaxTiles) {
            fail("the areas together are over the limit of {}", count_of(kMaxTiles, "cell"));
        }
        Area floor_area(rectangle_layout(TileShape::Square, area.size.width, area.size.height));
        floor_area.name = base_name;
        for (int number = 2;
             !indices_.emplace(to_lower(floor_area.name), project.areas.size()).second; ++number) {
            floor_area.name = fmt::format("{} ({})", base_name, number);
        }
        const std::string air = fmt::format("{}:{}", kPixelPalette, terrain_of(area, Air));
        Layer& terrain = floor_area.layer(kTerrainLayer);
        const Layer::Code code =
            terrain.code_for(project.theme.value_of(project.theme.terrain(air)));
        std::ranges::for_each(floor_area.grid->tiles(),
                              [&](Tile tile) { terrain.set(tile, code); });
        area.floor_names.push_back(floor_area.name);
        project.areas.push_back(std::move(floor_area));
    }
}

void store_world(World& world, Project& project) {
    project.switch_palette(kPixelPalette);
    store_all_but_terrain(world, project);
    const FloorIndex index(project);
    for (const WorldArea& area : world.areas) {
        const std::vector<MaterialId> ids = materials_in(area);
        store_palette(area, ids, project.theme);
        for (int floor = 0; floor < area.floors; ++floor) {
            store_terrain(area, floor, ids,
                          project.areas[index.index_of(area.floor_names[floor], project)]);
        }
    }
}

void store_all_but_terrain(World& world, Project& project) {
    FloorIndex index(project);
    for (WorldArea& area : world.areas) {
        index.add_missing(area, project);
        for (int floor = 0; floor < area.floors; ++floor) {
            store_things(area, floor,
                         project.areas[index.index_of(area.floor_names[floor], project)]);
        }
    }
    Json json = Json::object({{"id", world.id}, {"start", world.start}});
    json.set("areas", Json::array_of(world.areas, stored_area_json));
    json.set_unless_empty("items", Json::array_of(world.items, item_json));
    json.set_unless_empty("inventories", Json::array_of(world.inventories, inventory_json));
    json.set_unless_empty("variables", world.variables);
    json.set_unless_empty("record", world.extra_fields);
    json.set_unless_empty("other_worlds", world.other_worlds);
    project.attachments.set(kAttachment, std::move(json));
}

}  // namespace tw::world
