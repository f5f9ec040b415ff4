#include "scene/ramps.hpp"

#include <map>

#include "grid/distances.hpp"
#include "project/rts_layers.hpp"
#include "scene/thing_layer.hpp"

namespace tw {
namespace {

constexpr std::array kRockRamp = {0x4a4a4a, 0x5f5f5f, 0x787878, 0x949494,
                                  0xb0b0b0, 0xcfcfcf, 0xeeeeee};
constexpr std::array kWaterRamp = {0x2a7fc9, 0x1e6bb8, 0x1b62ab, 0x18599e, 0x155091};
constexpr std::array kWoodRamp = {0xa5d6a7, 0x66bb6a, 0x43a047, 0x2e7d32, 0x1b5e20};
constexpr std::array kVireliumRamp = {0x004d40, 0x00695c, 0x00796b, 0x00897b, 0x009688,
                                      0x26a69a, 0x4db6ac, 0x80cbc4, 0x00bcd4, 0x00e5ff};
constexpr Color kFordColor = rgb(0x7d9c9b);
constexpr Color kRuinColor = rgb(0x9e9e9e);
constexpr int kRichDeposit = 5;

// A terrain, with the amount or owner and the damage that decide its colour.
struct Shade {
    std::string terrain;
    std::int64_t level = 0;
    std::int64_t damage = 0;

    auto operator<=>(const Shade&) const = default;
};

Color step_of(std::span<const int> ramp, std::int64_t level) {
    return rgb(ramp[std::clamp<std::int64_t>(level, 1, std::ssize(ramp)) - 1]);
}

bool is_soil(std::string_view terrain) {
    return terrain == "dirt" || terrain == "stump";
}

Terrain shaded(const Shade& shade, const Theme& theme) {
    Terrain terrain = theme.terrain(shade.terrain == kFord ? "dirt" : shade.terrain);
    if (shade.terrain == kFord) {
        terrain.name = kFord;
        terrain.color = kFordColor;
    } else if (shade.level <= 0) {
        // It keeps the palette's colour.
    } else if (is_soil(shade.terrain)) {
        terrain.name = shade.level < kRichDeposit ? "virelium" : "rich-virelium";
        terrain.color = step_of(kVireliumRamp, shade.level);
    } else if (shade.terrain == "forest") {
        terrain.color = step_of(kWoodRamp, shade.level);
    } else if (shade.terrain == "rock") {
        terrain.color = step_of(kRockRamp, shade.level);
    } else if (shade.terrain == "water") {
        terrain.color = step_of(kWaterRamp, shade.level);
    } else {
        terrain.color = seat_color(static_cast<int>((shade.level - 1) % kMaxPlayers));
    }
    const double lost = static_cast<double>(std::clamp<std::int64_t>(shade.damage, 0, kFullHealth));
    terrain.color = mix(terrain.color, kRuinColor, lost / kFullHealth);
    return terrain;
}

// The numbers of a layer that may be missing.
class Amounts {
public:
    Amounts(const Area& area, std::string_view name) : layer_(area.find_layer(name)) {
        if (layer_ != nullptr) {
            by_code_ = layer_->numbers();
        }
    }

    std::int64_t operator[](Tile tile) const {
        return layer_ == nullptr ? 0 : by_code_[layer_->code(tile)];
    }

private:
    const Layer* layer_;
    std::vector<std::int64_t> by_code_;
};

class Shader {
public:
    Shader(const Area& area, std::optional<int> viewer)
        : area_(area),
          memory_(viewer ? area.find_layer(memory_layer(*viewer)) : nullptr),
          wood_(area, kWoodLayer),
          virelium_(area, kVireliumLayer),
          owners_(area, kOwnerLayer),
          damage_(area, kDamageLayer),
          depths_(distances_from(*area.grid, [&](Tile tile) { return is_at_an_edge(tile); })) {}

    Shade shade(Tile tile) const {
        Shade shade{std::string(terrain(tile))};
        if (shade.terrain == "rock" || shade.terrain == "water") {
            shade.level = std::min<int>(depths_[tile] + 1, kRockRamp.size());
        } else if (memory_ != nullptr && memory_->code(tile) != Layer::kNone) {
            shade.level = parse_integer(split(memory_->value(tile), ' ').back()).value_or(0);
        } else if (shade.terrain == "forest") {
            shade.level = wood_[tile];
        } else if (is_soil(shade.terrain)) {
            shade.level = virelium_[tile];
        } else {
            shade.level = owners_[tile];
            shade.damage = damage_[tile];
        }
        const bool is_bare = shade.terrain == "dirt" && shade.level == 0;
        return is_bare && area_.value(kCrossingLayer, tile) == kFord ? Shade{std::string(kFord)}
                                                                     : shade;
    }

private:
    std::string_view terrain(Tile tile) const {
        if (memory_ == nullptr || memory_->code(tile) == Layer::kNone) {
            return area_.terrain().value(tile);
        }
        const std::string_view remembered = memory_->value(tile);
        return remembered.substr(0, remembered.find(' '));
    }

    // A tunnel does not lower the mountain over it.
    bool is_at_an_edge(Tile tile) const {
        const auto surface = [&](Tile at) {
            return terrain(at) == "tunnel" ? "rock" : terrain(at);
        };
        bool differs = false;
        area_.grid->for_each_neighbor(
            tile, [&](Tile other) { differs = differs || surface(other) != surface(tile); });
        return differs;
    }

    const Area& area_;
    const Layer* memory_;
    Amounts wood_;
    Amounts virelium_;
    Amounts owners_;
    Amounts damage_;
    std::vector<int> depths_;  // Steps to the edge of the tile's stretch of terrain.
};

}  // namespace

Looks tile_looks(const Area& area, const Theme& theme, std::optional<int> viewer) {
    const Layer& terrain = area.terrain();
    if (theme.palette != kRtsPalette || find_named(theme.custom_palettes, kRtsPalette) != nullptr) {
        return {theme.terrains_of(terrain.values()),
                {terrain.codes().begin(), terrain.codes().end()}};
    }
    const Shader shader(area, viewer);
    Looks looks;
    looks.by_tile.reserve(area.grid->size());
    std::map<Shade, Layer::Code> codes;
    for (const Tile tile : area.grid->tiles()) {
        const auto [entry, is_new] =
            codes.try_emplace(shader.shade(tile), static_cast<Layer::Code>(codes.size()));
        if (is_new) {
            looks.terrains.push_back(shaded(entry->first, theme));
        }
        looks.by_tile.push_back(entry->second);
    }
    return looks;
}

}  // namespace tw
