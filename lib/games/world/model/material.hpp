// What the cells of a pixel world are made of.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "json/view.hpp"
#include "project/pixel_art.hpp"

namespace tw::world {

constexpr std::string_view kPixelPalette = "world";

using MaterialId = std::uint16_t;
constexpr int kMaxMaterialId = 65'535;

// An area with materials of its own colours gets a palette named by this prefix and the area's id.
constexpr std::string_view kMaterialsPrefix = "materials-";

// The ids of the default materials.
enum DefaultMaterial : std::uint8_t {
    Air,
    Stone,
    Dirt,
    Grass,
    Wood,
    Plank,
    Sand,
    Water,
    Brick,
    Glass,
    Torch,
    Metal,
    Cobble,
    Leaf,
    Roof,
    Snow,
};

struct Material {
    MaterialId id = Air;
    std::string name;
    Color color;
    bool solid = false;
    bool transparent = false;
    bool emissive = false;

    bool operator==(const Material&) const = default;

    // Returns true for grass, planks and the like, which are stored as solid but can be walked on.
    bool is_walkable() const;
};

const std::vector<Material>& default_materials();

// Returns null for an id that the table lacks.
const Material* find_material(std::span<const Material> table, MaterialId id);

// Looks a material up by its name or number. Fails with a hint if the name is unknown.
MaterialId require_material(std::span<const Material> table, std::string_view text);

// Returns the name in lower case, or the number if the table lacks the id.
std::string material_name(std::span<const Material> table, MaterialId id);

std::vector<Material> read_materials(JsonView json);
Json materials_json(std::span<const Material> table);

}  // namespace tw::world
