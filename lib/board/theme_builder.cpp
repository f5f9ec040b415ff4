#include "board/theme_builder.hpp"

#include "core/utf8.hpp"

namespace tw {
namespace {

constexpr std::size_t kMaxThemeEntries = 1000;
constexpr std::uint32_t kWhiteRgb = 0xffffff;

std::string slug_or_theme(std::string_view label) {
    const std::string text = slug(label);
    return text.empty() ? "theme" : text;
}

// `wanted`, or with -2, -3, ... after it if that is taken.
template <typename Table>
std::string unused_name(const std::string& wanted, const Table& taken) {
    std::string name = wanted;
    for (int number = 2; find_named(taken, name) != nullptr || name == kBlankTerrain; ++number) {
        name = fmt::format("{}-{}", wanted, number);
    }
    return name;
}

// In Protogames a colour is a terrain, so each needs its own.
Color unused_color(Color wanted, const Theme& theme) {
    const auto is_free = [&](std::uint32_t number) {
        return number < kWhiteRgb && theme.terrain_for_stored_color(rgb(number)).palette.empty();
    };
    for (std::uint32_t number = color_number(wanted); number < kWhiteRgb; ++number) {
        if (is_free(number)) {
            return rgb(number);
        }
    }
    std::uint32_t number = color_number(wanted);
    while (!is_free(number)) {
        --number;
    }
    return rgb(number);
}

void check_count(std::size_t count) {
    if (count == 0 || count > kMaxThemeEntries) {
        fail("a theme needs from 1 to {} usable entries, and this has {}", kMaxThemeEntries, count);
    }
}

// Returns an empty palette or item set to fill: the one of this name, or the one that a board from
// Protogames named without holding it, or else a new one.
template <typename Group, typename Entries>
Group& reset_or_add_group(std::vector<Group>& groups, const std::string& name,
                          Entries Group::* entries) {
    const std::string id = "custom-" + slug_or_theme(name);
    for (Group& group : groups) {
        if (group.label == name || (group.name == id && (group.*entries).empty())) {
            return group = Group{group.name, name, {}};
        }
    }
    return groups.emplace_back(Group{unused_name(id, groups), name, {}});
}

}  // namespace

void add_tile_theme(Project& project, const std::string& name, std::span<const ThemeEntry> entries,
                    const Warn& warn) {
    check_count(entries.size());
    Theme theme = project.theme;
    Palette& palette = reset_or_add_group(theme.custom_palettes, name, &Palette::terrains);
    for (const ThemeEntry& entry : entries) {
        const Color color = unused_color(entry.color, theme);
        if (color != entry.color) {
            warn(fmt::format("the colour {} is taken, so {} gets {}", color_text(entry.color),
                             quote(entry.label), color_text(color)));
        }
        palette.terrains.push_back(
            {.name = unused_name(slug_or_theme(without_accents(entry.label)), palette.terrains),
             .label = entry.label,
             .color = color,
             .image = entry.image,
             .palette = palette.name});
    }
    theme.palette = palette.name;
    project.change_theme(std::move(theme));
}

void add_item_set(Project& project, const std::string& name, std::span<const ThemeEntry> entries,
                  const Warn& warn) {
    ItemSet& set = reset_or_add_group(project.theme.custom_item_sets, name, &ItemSet::items);
    check_count(entries.size());
    for (const ThemeEntry& entry : entries) {
        if (entry.image.empty()) {
            warn(fmt::format("the item {} has no image, so it is left out", quote(entry.label)));
        } else {
            const std::string id =
                unused_name(set.name + ":" + slug_or_theme(entry.label), set.items);
            set.items.push_back({id, entry.label, entry.image});
        }
    }
    check_count(set.items.size());
}

}  // namespace tw
