#include "project/theme.hpp"

#include <algorithm>

#include "core/data.hpp"
#include "json/parser.hpp"
#include "project/theme_json.hpp"

namespace tw {
namespace {

template <typename Entry>
std::vector<Entry> read_built_in(std::string_view file, Entry (*read)(JsonView)) {
    const Json json = parse_json(data_file(file));
    std::vector<Entry> entries;
    for (const JsonView entry : JsonView(json).items()) {
        entries.push_back(read(entry));
    }
    return entries;
}

Terrain plain_color(Color color) {
    if (color == kWhite) {
        return {.name = std::string(kBlankTerrain), .label = "Blank"};
    }
    return {.name = color_text(color), .label = color_text(color), .color = color};
}

const Terrain* find_color(std::span<const Palette> palettes, Color color) {
    for (const Palette& palette : palettes) {
        const auto found = std::ranges::find(palette.terrains, color, &Terrain::color);
        if (found != palette.terrains.end()) {
            return &*found;
        }
    }
    return nullptr;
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
    static const std::vector<Palette> palettes = read_built_in("palettes.json", read_palette);
    return palettes;
}

std::span<const Palette> protogames_palettes() {
    constexpr std::size_t kCount = 9;
    return built_in_palettes().first(kCount);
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
    const std::span<const Palette> own(&find_palette(palette), 1);
    for (const auto palettes : {own, std::span(custom_palettes)}) {
        if (const Terrain* found = find_color(palettes, color); found && color != kWhite) {
            return *found;
        }
    }
    return plain_color(color);
}

Terrain Theme::protogames_terrain(Color color) const {
    const Terrain own = terrain_with(color);
    const Terrain* other = find_color(protogames_palettes(), color);
    return own.palette.empty() && other != nullptr && color != kWhite ? *other : own;
}

const Item* Theme::item(std::string_view name) const {
    const Item* custom = find_item(custom_item_sets, name);
    return custom != nullptr ? custom : find_item(built_in_item_sets(), name);
}

}  // namespace tw
