#include "edit/lookup.hpp"

#include <algorithm>

#include "core/names.hpp"

namespace tw {
namespace {

template <typename Entry>
bool is_called(const Entry& entry, std::string_view typed) {
    return equal_ignoring_case(entry.name, typed) || equal_ignoring_case(entry.label, typed);
}

std::vector<Terrain> terrains_called(std::span<const Palette> palettes, std::string_view typed) {
    std::vector<Terrain> found;
    for (const Palette& palette : palettes) {
        std::ranges::copy_if(palette.terrains, std::back_inserter(found),
                             [&](const Terrain& terrain) { return is_called(terrain, typed); });
    }
    return found;
}

// The project's own terrains come before those of its palette.
std::vector<std::string> terrain_choices(const Theme& theme) {
    std::vector<std::string> names;
    for (const Palette& palette : theme.custom_palettes) {
        if (palette.name != theme.palette) {
            std::ranges::copy(names_in(palette.terrains), std::back_inserter(names));
        }
    }
    std::ranges::copy(names_in(theme.find_palette(theme.palette).terrains),
                      std::back_inserter(names));
    return names;
}

}  // namespace

std::string terrain_value(const Theme& theme, std::string_view typed) {
    std::vector<std::string> elsewhere;
    for (const auto palettes : {std::span(theme.custom_palettes), built_in_palettes()}) {
        for (const Terrain& terrain : terrains_called(palettes, typed)) {
            if (terrain.palette == theme.palette || terrain.palette == kOwnSet) {
                return theme.value_of(terrain);
            }
            elsewhere.push_back(theme.value_of(terrain));
        }
    }
    // A project's own terrain comes first, and prevails over built-in ones.
    if (elsewhere.size() > 1 && terrains_called(theme.custom_palettes, typed).size() != 1) {
        fail("the palette {} has no {}; choose from {}", theme.palette, quote(typed),
             join(elsewhere, ", "));
    }
    const bool is_plain_name =
        !typed.empty() && typed.find_first_of("#:") == std::string_view::npos;
    if (elsewhere.empty() && is_plain_name && !equal_ignoring_case(typed, kBlankTerrain)) {
        throw Error(unknown_name("terrain", typed, terrain_choices(theme)));
    }
    return elsewhere.empty() ? theme.value_of(theme.terrain(typed)) : elsewhere.front();
}

std::string object_value(const Theme& theme, std::string_view typed) {
    std::vector<std::string> known;
    for (const auto sets : {std::span(theme.custom_item_sets), built_in_item_sets()}) {
        for (const ItemSet& set : sets) {
            for (const Item& item : set.items) {
                if (is_called(item, typed)) {
                    return item.name;
                }
                known.insert(known.end(), {item.name, item.label});
            }
        }
    }
    const std::string message = unknown_name("object", typed, known);
    fail("{}{}", message, message.ends_with('?') ? "" : "; see boardgen --list objects");
}

void warn_of_what_is_not_copied(const Area& source, const Warn& warn) {
    std::vector<std::string> parts;
    for (const auto& [is_empty, name] : {std::pair(source.lines.empty(), "lines"),
                                         {source.marks.empty(), "placed texts and objects"},
                                         {source.pieces.empty(), "pieces"},
                                         {source.things.empty(), "buildings and units"},
                                         {source.underlay.empty(), "underlay"}}) {
        if (!is_empty) {
            parts.emplace_back(name);
        }
    }
    if (!parts.empty()) {
        warn("only the map's tiles are copied, and not its " + join(parts, ", "));
    }
}

std::vector<std::string> translated_terrains(const Theme& from, const Layer& layer,
                                             const Theme& to) {
    std::vector<std::string> values;
    for (const Terrain& terrain : from.terrains_of(layer.values())) {
        const bool is_known = find_named(built_in_palettes(), terrain.palette) != nullptr ||
                              find_named(to.custom_palettes, terrain.palette) != nullptr;
        values.push_back(to.value_of(is_known ? terrain : to.terrain_with(terrain.color)));
    }
    values.front().clear();
    return values;
}

}  // namespace tw
