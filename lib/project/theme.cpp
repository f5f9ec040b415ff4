#include "project/theme.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include "core/data.hpp"
#include "json/parser.hpp"
#include "project/theme_json.hpp"

namespace tw {
namespace {

template <typename Entry>
std::vector<Entry> read_built_in(std::string_view file, Entry (*read)(JsonView)) {
    const Json json = parse_json(data_file(file));
    std::vector<Entry> entries;
    std::ranges::transform(JsonView(json).items(), std::back_inserter(entries), read);
    return entries;
}

std::vector<Palette> read_built_in_palettes() {
    constexpr int kLast = std::numeric_limits<int>::max();
    std::multimap<int, Palette> by_order;
    for (const DataFile& file : data_files()) {
        if (file.name.starts_with("palettes/")) {
            at_place(file.name, [&] {
                const Json json = parse_json(file.content);
                const std::optional<JsonView> order = JsonView(json).find("order");
                by_order.emplace(order ? order->integer(0, kLast) : kLast,
                                 read_built_in_palette(JsonView(json)));
            });
        }
    }
    std::vector<Palette> palettes = read_built_in("palettes.json", read_built_in_palette);
    for (auto& [order, palette] : by_order) {
        palettes.push_back(std::move(palette));
    }
    return palettes;
}

Terrain plain_color(Color color) {
    if (color == kWhite) {
        return {.name = std::string(kBlankTerrain), .label = "Blank"};
    }
    return {.name = color_text(color), .label = color_text(color), .color = color};
}

// White always means a blank tile.
const Terrain* find_color(const Palette& palette, Color color) {
    const auto found = std::ranges::find(palette.terrains, color, &Terrain::color);
    return found != palette.terrains.end() && color != kWhite ? &*found : nullptr;
}

const Item* find_item(std::span<const ItemSet> sets, std::string_view name) {
    for (const ItemSet& set : sets) {
        const auto found = std::ranges::find(set.items, name, &Item::name);
        if (found != set.items.end()) {
            return &*found;
        }
    }
    return nullptr;
}

}  // namespace

std::span<const Palette> built_in_palettes() {
    static const std::vector<Palette> palettes = read_built_in_palettes();
    return palettes;
}

bool layer_changes_texture(std::string_view layer) {
    return std::ranges::any_of(built_in_palettes(), [&](const Palette& palette) {
        return std::ranges::any_of(palette.shading, [&](const ShadingRule& rule) {
            return rule.layer == layer && !rule.textures.empty();
        });
    });
}

std::span<const ItemSet> built_in_item_sets() {
    static const std::vector<ItemSet> sets = read_built_in("item_sets.json", read_item_set);
    return sets;
}

const Palette& Theme::find_palette(std::string_view name) const {
    if (const Palette* custom = find_named(custom_palettes, name)) {
        return *custom;
    }
    if (const Palette* built_in = find_named(built_in_palettes(), name)) {
        return *built_in;
    }
    std::vector<std::string> choices = names_in(built_in_palettes());
    std::ranges::copy(names_in(custom_palettes), std::back_inserter(choices));
    throw Error(unknown_name("palette", name, choices));
}

bool Theme::is_pixel_art() const {
    return std::ranges::any_of(built_in_palettes(), [this](const Palette& built_in) {
        return built_in.is_pixel_art && built_in.name == palette;
    });
}

Terrain Theme::terrain(std::string_view value) const {
    if (value.empty() || equal_ignoring_case(value, kBlankTerrain)) {
        return plain_color(kWhite);
    }
    if (value.starts_with('#')) {
        return terrain_with(parse_color(value));
    }
    const std::size_t colon = value.rfind(':');
    const Palette& source =
        find_palette(colon == std::string_view::npos ? palette : value.substr(0, colon));
    return require_named(source.terrains, value.substr(colon + 1), "terrain");
}

std::vector<Terrain> Theme::terrains_of(std::span<const std::string> values) const {
    std::vector<Terrain> terrains;
    for (const std::string& value : values) {
        terrains.push_back(terrain(value));
    }
    return terrains;
}

std::string Theme::value_of(const Terrain& terrain) const {
    if (terrain.palette.empty()) {
        return terrain.color == kWhite ? "" : terrain.name;
    }
    return terrain.palette == palette ? terrain.name : terrain.palette + ":" + terrain.name;
}

Terrain Theme::terrain_with(Color color) const {
    const Terrain* found = find_color(find_palette(palette), color);
    for (const Palette& custom : custom_palettes) {
        found = found != nullptr ? found : find_color(custom, color);
    }
    return found != nullptr ? *found : plain_color(color);
}

Terrain Theme::terrain_for_stored_color(Color color) const {
    Terrain own = terrain_with(color);
    for (const Palette& other : built_in_palettes()) {
        const Terrain* found = other.is_known_by_color ? find_color(other, color) : nullptr;
        if (own.palette.empty() && found != nullptr) {
            return *found;
        }
    }
    return own;
}

const Item* Theme::item(std::string_view name) const {
    const Item* custom = find_item(custom_item_sets, name);
    return custom != nullptr ? custom : find_item(built_in_item_sets(), name);
}

}  // namespace tw
