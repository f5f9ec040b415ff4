#include "games/world/light.hpp"

#include <algorithm>
#include <unordered_map>

#include "games/world/rules/daylight.hpp"

namespace tw::world {
namespace {

// Even the darkest night leaves so much of every colour.
constexpr double kLeastBrightness = 0.15;

constexpr int kGlowReach = PointLight::kDefaultRadius / kCell;
constexpr Fixed kSmallestGlow = 10;

// A layer holds 65,535 values. Past the first of these, colours lose their low bits.
constexpr std::size_t kMaxExactGlows = 30'000;
constexpr std::uint32_t kCoarseColorBits = 0xf8f8f8;

class GlowMap {
public:
    explicit GlowMap(const WorldArea& area) : area_(area), glows_(area.floor_cells(), kBlack) {}

    void shine(Coord source, Color color) {
        (Rect::around(source, kGlowReach) & area_.size.bounds()).for_each([&](Coord cell) {
            const double share = 1 - std::sqrt(length_squared(cell - source)) / kGlowReach;
            if (share > 0) {
                brighten(area_.index(cell, 0),
                         mix(kBlack, color, share * PointLight::kDefaultIntensity));
            }
        });
    }

    void brighten(int cell, Color color) {
        Color& glow = glows_[cell];
        glow = {std::max(glow.red, color.red), std::max(glow.green, color.green),
                std::max(glow.blue, color.blue)};
    }

    void store(Layer& layer) const {
        std::unordered_map<std::uint32_t, Layer::Code> codes;
        layer.clear();
        for (Tile tile = 0; tile < std::ssize(glows_); ++tile) {
            const std::uint32_t number = color_number(glows_[tile]);
            if (number == 0) {
                continue;
            }
            const auto [entry, is_new] = codes.try_emplace(number);
            if (is_new) {
                entry->second = layer.code_for(color_text(rgb(
                    layer.values().size() < kMaxExactGlows ? number : number & kCoarseColorBits)));
            }
            layer.set(tile, entry->second);
        }
    }

private:
    const WorldArea& area_;
    std::vector<Color> glows_;
};

}  // namespace

void paint_glow(const CellMap& cell_map, int floor, Area& floor_area) {
    const WorldArea& area = cell_map.area();
    std::vector<const Material*> emitters;  // By id.
    for (const Material& material : area.materials) {
        if (material.emissive && material.id != Air) {
            emitters.resize(std::max<std::size_t>(emitters.size(), material.id + 1));
            emitters[material.id] = &material;
        }
    }
    const std::vector<MaterialId> cells = cell_map.floor_cells(floor);
    GlowMap glow(area);
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
        const MaterialId id = cells[cell];
        if (id >= emitters.size() || emitters[id] == nullptr) {
            continue;
        }
        const Coord source{cell % area.size.width, cell / area.size.width};
        const auto differs = [&](Coord offset) {
            return area.contains(source + offset) && cells[area.index(source + offset, 0)] != id;
        };
        glow.brighten(cell, kWhite);
        // The middle of a lake of lava lights nothing that its shore does not.
        if (std::ranges::any_of(kSideOffsets, differs)) {
            glow.shine(source, emitters[id]->color);
        }
    }
    glow.store(floor_area.layer(kGlowLayer));
}

Thing ambient_thing(const WorldArea& area, int time) {
    const Point size{1.0 * area.size.width, 1.0 * area.size.height};
    const double brightness =
        kLeastBrightness + (1 - kLeastBrightness) * ambient_light(area.type, time);
    return {.kind = std::string(kAmbientThing),
            .at = size * 0.5,
            .size = size,
            .color = mix(kBlack, kWhite, brightness)};
}

Thing glow_thing(const PointLight& light) {
    const double diameter = 2 * in_cells(std::max(light.radius, kSmallestGlow));
    return {.kind = std::string(kGlowThing),
            .at = {in_cells(light.at.x) + 0.5, in_cells(light.at.y) + 0.5},
            .size = {diameter, diameter},
            .color = mix(kBlack, light.color, light.intensity)};
}

}  // namespace tw::world
