#include "formats/terrain_names.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace tw {
namespace {

const Terrain* terrain_in(const Palette& palette, std::string_view name) {
    std::string id = to_lower(name);
    std::ranges::replace(id, ' ', '-');
    std::ranges::replace(id, '_', '-');
    const auto found = std::ranges::find_if(palette.terrains, [&](const Terrain& terrain) {
        return terrain.name == id || equal_ignoring_case(terrain.label, name);
    });
    return found != palette.terrains.end() ? &*found : nullptr;
}

}  // namespace

std::string likeliest_palette(std::span<const std::string> names) {
    const auto score = [&](const Palette& palette) {
        return std::ranges::count_if(
            names, [&](const std::string& name) { return terrain_in(palette, name) != nullptr; });
    };
    return std::ranges::max_element(built_in_palettes(), {}, score)->name;
}

std::optional<std::string> find_terrain_value(const Theme& theme, std::string_view name) {
    const std::span<const Palette> own(&theme.find_palette(theme.palette), 1);
    for (const auto palettes : {own, std::span(theme.custom_palettes), built_in_palettes()}) {
        for (const Palette& palette : palettes) {
            if (const Terrain* terrain = terrain_in(palette, name)) {
                return theme.value_of(*terrain);
            }
        }
    }
    try {
        return theme.value_of(theme.terrain(name));
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace tw
