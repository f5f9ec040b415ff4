// What the cells of a pixel world are made of.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "json/view.hpp"
#include "project/pixel_art.hpp"

namespace tw::world {

using MaterialId = std::uint16_t;
constexpr int kMaxMaterialId = 65'535;

// A zone whose materials look unusual has a palette of its own, called this and then its id.
constexpr std::string_view kMaterialsPrefix = "materials-";

// The usual table, in the order of its ids.
enum UsualMaterial : std::uint8_t {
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

    // Grass, planks and the like are stored as solid, yet are there to be walked on.
    bool is_ground() const;
};

const std::vector<Material>& usual_materials();

// Null for an id that the table lacks.
const Material* find_material(std::span<const Material> table, MaterialId id);

// By its name or its number.
MaterialId material_called(std::span<const Material> table, std::string_view text);

// The name in lower case, or else the number.
std::string material_name(std::span<const Material> table, MaterialId id);

std::vector<Material> read_materials(JsonView json);
Json materials_json(std::span<const Material> table);

}  // namespace tw::world
