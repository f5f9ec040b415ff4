#include "games/world/model/material.hpp"

#include <algorithm>
#include <set>

#include "json/fields.hpp"
#include "project/theme.hpp"

namespace tw::world {
namespace {

constexpr std::array kWalkableMaterials = {Dirt, Grass, Plank, Sand, Cobble, Roof, Snow};

std::string upper_case_color(Color color) {
    return fmt::format("#{:06X}", color_number(color));
}

}  // namespace

bool Material::is_walkable() const {
    return std::ranges::count(kWalkableMaterials, id) > 0 && name == default_materials()[id].name;
}

const std::vector<Material>& default_materials() {
    static const std::vector<Material> table = [] {
        std::vector<Material> all;
        for (const Terrain& terrain :
             require_named(built_in_palettes(), kPixelPalette, "palette").terrains) {
            const auto id = static_cast<MaterialId>(all.size());
            const bool is_open = id == Air || id == Water || id == Torch;
            all.push_back({id, terrain.label, id == Air ? kBlack : terrain.color, !is_open,
                           is_open || id == Glass, id == Torch});
        }
        return all;
    }();
    return table;
}

const Material* find_material(std::span<const Material> table, MaterialId id) {
    return find_or_null(table, id, &Material::id);
}

MaterialId require_material(std::span<const Material> table, std::string_view text) {
    return parse_integer(text) ? static_cast<MaterialId>(checked_integer(text, 0, kMaxMaterialId))
                               : require_named(table, text, "material").id;
}

std::string material_name(std::span<const Material> table, MaterialId id) {
    const Material* material = find_material(table, id);
    return material != nullptr ? to_lower(material->name) : std::to_string(id);
}

std::vector<Material> read_materials(JsonView json) {
    std::vector<Material> table;
    std::set<MaterialId> ids;
    for (const JsonView entry : json.items()) {
        Material& material = table.emplace_back(
            Material{static_cast<MaterialId>(entry["id"].integer(0, kMaxMaterialId)),
                     entry["name"].text(), entry["color"].color()});
        read_optional(entry, "solid", material.solid);
        read_optional(entry, "transparent", material.transparent);
        read_optional(entry, "emissive", material.emissive);
        if (!ids.insert(material.id).second) {
            entry["id"].refuse("two materials have this id; change one");
        }
    }
    return table.empty() ? default_materials() : table;
}

Json materials_json(std::span<const Material> table) {
    return Json::array_of(table, [](const Material& material) {
        return Json::object({{"id", material.id},
                             {"name", material.name},
                             {"color", upper_case_color(material.color)},
                             {"solid", material.solid},
                             {"transparent", material.transparent},
                             {"emissive", material.emissive}});
    });
}

}  // namespace tw::world
