#include "games/world/light.hpp"

#include <algorithm>
#include <unordered_map>

#include "games/world/rules/daylight.hpp"

namespace tw::world {
namespace {

// Even the darkest night leaves so much of every colour.
constexpr double kLeastBrightness = 0.15;

constexpr int kGlowReach = Lamp::kUsualRadius / kCell;
constexpr Fixed kSmallestGlow = 10;

// A layer holds 65,535 values. Past the first of these, colours lose their low bits.
constexpr std::size_t kMostExactGlows = 30'000;
constexpr std::uint32_t kCoarseColorBits = 0xf8f8f8;

class GlowMap {
public:
    explicit GlowMap(const Zone& zone) : zone_(zone), glows_(zone.floor_cells(), kBlack) {}

    void shine(int x, int y, Color color) {
        for (int row = y - kGlowReach; row <= y + kGlowReach; ++row) {
            for (int column = x - kGlowReach; column <= x + kGlowReach; ++column) {
                const double share =
                    1 - std::sqrt(squared(column - x) + squared(row - y)) / kGlowReach;
                if (share > 0 && zone_.holds(column, row)) {
                    brighten(zone_.index(column, row, 0),
                             mix(kBlack, color, share * Lamp::kUsualIntensity));
                }
            }
        }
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
                    layer.values().size() < kMostExactGlows ? number : number & kCoarseColorBits)));
            }
            layer.set(tile, entry->second);
        }
    }

private:
    const Zone& zone_;
    std::vector<Color> glows_;
};

}  // namespace

void paint_glow(const Ground& ground, int floor, Area& area) {
    const Zone& zone = ground.zone();
    std::vector<const Material*> emitters;  // By id.
    for (const Material& material : zone.materials) {
        if (material.emissive && material.id != Air) {
            emitters.resize(std::max<std::size_t>(emitters.size(), material.id + 1));
            emitters[material.id] = &material;
        }
    }
    const std::vector<MaterialId> cells = ground.floor_cells(floor);
    GlowMap glow(zone);
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
        const MaterialId id = cells[cell];
        if (id >= emitters.size() || emitters[id] == nullptr) {
            continue;
        }
        const int x = cell % zone.size.width;
        const int y = cell / zone.size.width;
        const auto differs = [&](Direction way) {
            return zone.holds(x + across(way), y + down(way)) &&
                   cells[zone.index(x + across(way), y + down(way), 0)] != id;
        };
        glow.brighten(cell, kWhite);
        // The middle of a lake of lava lights nothing that its shore does not.
        if (std::ranges::any_of(kDirections, differs)) {
            glow.shine(x, y, emitters[id]->color);
        }
    }
    glow.store(area.layer(kGlowLayer));
}

Thing ambient_thing(const Zone& zone, int time) {
    const Point size{1.0 * zone.size.width, 1.0 * zone.size.height};
    const double brightness =
        kLeastBrightness + (1 - kLeastBrightness) * ambient_light(zone.scenery, time);
    return {.kind = std::string(kAmbientThing),
            .at = size * 0.5,
            .size = size,
            .color = mix(kBlack, kWhite, brightness)};
}

Thing glow_thing(const Lamp& lamp) {
    const double diameter = 2 * in_cells(std::max(lamp.radius, kSmallestGlow));
    return {.kind = std::string(kGlowThing),
            .at = {in_cells(lamp.at.x) + 0.5, in_cells(lamp.at.y) + 0.5},
            .size = {diameter, diameter},
            .color = mix(kBlack, lamp.color, lamp.intensity)};
}

}  // namespace tw::world
