#include "scene/tile_looks.hpp"

#include <algorithm>
#include <map>

#include "grid/distances.hpp"
#include "scene/thing_layer.hpp"

namespace tw {
namespace {

constexpr std::int64_t kFullFade = 100;

// All that decides how a tile looks.
struct Shade {
    std::string_view terrain;
    int rule = -1;  // Its index among the palette's rules, or -1 if none applies.
    std::int64_t level = 0;
    std::int64_t fade = 0;

    auto operator<=>(const Shade&) const = default;
};

Terrain shaded(Terrain terrain, const ShadingRule& rule, const Shade& shade) {
    if (shade.level > 0) {
        terrain.color = rule.by == ShadingRule::Source::Seat
                            ? seat_color(static_cast<int>((shade.level - 1) % kMaxPlayers))
                            : rule.ramp[std::min<std::size_t>(shade.level, rule.ramp.size()) - 1];
    }
    for (const auto& [lowest, texture] : rule.textures) {
        terrain.name = shade.level >= lowest ? texture : terrain.name;
    }
    const auto fade = static_cast<double>(std::clamp<std::int64_t>(shade.fade, 0, kFullFade));
    terrain.color = mix(terrain.color, rule.fade_color, fade / kFullFade);
    return terrain;
}

// The numbers of a layer, which are all 0 if the area lacks it.
class LayerNumbers {
public:
    LayerNumbers(const Area& area, std::string_view name)
        : layer_(name.empty() ? nullptr : area.find_layer(name)),
          by_code_(layer_ != nullptr ? layer_->numbers() : std::vector<std::int64_t>()) {}

    std::int64_t operator[](Tile tile) const {
        return layer_ == nullptr ? 0 : by_code_[layer_->code(tile)];
    }

private:
    const Layer* layer_;
    std::vector<std::int64_t> by_code_;
};

class TerrainShader {
public:
    TerrainShader(const Area& area, std::span<const ShadingRule> rules, std::optional<int> viewer)
        : area_(area),
          rules_(rules),
          memory_(viewer ? area.find_layer(memory_layer(*viewer)) : nullptr) {
        for (const ShadingRule& rule : rules) {
            amounts_.emplace_back(area, rule.by == ShadingRule::Source::Value ? "" : rule.layer);
            fades_.emplace_back(area, rule.fade_layer);
        }
        for (const std::string& value : area.terrain().values()) {
            actual_.push_back(rules_for(value));
        }
        if (memory_ != nullptr) {
            for (const std::string_view value : memory_->values()) {
                remembered_.push_back(rules_for(value.substr(0, value.find(' '))));
            }
        }
        depths_ = distances_from(*area.grid, [this](Tile tile) { return is_at_edge(tile); });
    }

    Shade shade(Tile tile) const {
        const TerrainRules& own = rules_at(tile);
        for (const int rule : own.rules) {
            const std::int64_t fade = is_remembered(tile) ? 0 : fades_[rule][tile];
            if (const std::int64_t level = level_at(tile, rule); level != 0 || fade != 0) {
                return {own.terrain, rule, level, fade};
            }
        }
        return {own.terrain};
    }

private:
    struct TerrainRules {
        std::string_view terrain;
        std::string_view region;  // The terrain that it counts as for depths.
        std::vector<int> rules;
    };

    TerrainRules rules_for(std::string_view terrain) const {
        std::string_view region = terrain;
        std::vector<int> named;
        std::vector<int> general;
        for (int index = 0; index < std::ssize(rules_); ++index) {
            const ShadingRule& rule = rules_[index];
            if (rule.terrains.empty()) {
                general.push_back(index);
            } else if (std::ranges::count(rule.terrains, terrain) > 0) {
                named.push_back(index);
            } else if (std::ranges::count(rule.region_includes, terrain) > 0) {
                region = rule.terrains.front();
            }
        }
        return {terrain, region, named.empty() ? general : named};
    }

    bool is_remembered(Tile tile) const {
        return memory_ != nullptr && memory_->code(tile) != Layer::kNone;
    }

    const TerrainRules& rules_at(Tile tile) const {
        return is_remembered(tile) ? remembered_[memory_->code(tile)]
                                   : actual_[terrain_.code(tile)];
    }

    std::int64_t level_at(Tile tile, int index) const {
        const ShadingRule& rule = rules_[index];
        if (rule.by == ShadingRule::Source::Depth) {
            return std::min<std::int64_t>(depths_[tile] + 1, std::ssize(rule.ramp));
        }
        if (rule.by == ShadingRule::Source::Value) {
            return area_.value(rule.layer, tile) == rule.value ? 1 : 0;
        }
        return is_remembered(tile)
                   ? parse_integer(split(memory_->value(tile), ' ').back()).value_or(0)
                   : amounts_[index][tile];
    }

    bool is_at_edge(Tile tile) const {
        bool differs = false;
        area_.grid->for_each_neighbor(tile, [&](Tile other) {
            differs = differs || rules_at(other).region != rules_at(tile).region;
        });
        return differs;
    }

    const Area& area_;
    const Layer& terrain_ = area_.terrain();
    std::span<const ShadingRule> rules_;
    const Layer* memory_;
    std::vector<LayerNumbers> amounts_;     // By rule.
    std::vector<LayerNumbers> fades_;       // By rule.
    std::vector<TerrainRules> actual_;      // By the terrain layer's codes.
    std::vector<TerrainRules> remembered_;  // By the memory layer's codes.
    std::vector<int> depths_;               // The steps from each tile to the edge of its region.
};

}  // namespace

TileLooks tile_looks(const Area& area, const Theme& theme, std::optional<int> viewer) {
    const std::span<const ShadingRule> rules = theme.find_palette(theme.palette).shading;
    if (rules.empty()) {
        const Layer& layer = area.terrain();
        return {theme.terrains_of(layer.values()), {layer.codes().begin(), layer.codes().end()}};
    }
    const TerrainShader shader(area, rules, viewer);
    TileLooks looks;
    looks.by_tile.reserve(area.grid->size());
    std::map<Shade, Layer::Code> codes;
    for (const Tile tile : area.grid->tiles()) {
        const Shade shade = shader.shade(tile);
        const auto [entry, is_new] =
            codes.try_emplace(shade, static_cast<Layer::Code>(codes.size()));
        if (is_new) {
            const Terrain plain = theme.terrain(shade.terrain);
            looks.terrains.push_back(shade.rule < 0 ? plain
                                                    : shaded(plain, rules[shade.rule], shade));
        }
        looks.by_tile.push_back(entry->second);
    }
    return looks;
}

}  // namespace tw
