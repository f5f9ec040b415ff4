// What the values in terrain and object layers stand for: palettes and item sets, both the
// built-in ones and those that travel inside a project.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/color.hpp"

namespace tw {

// In these four, `name` is the id that files and commands use, and `label` is for people.
// An `image` is a data: URL, or a web address that is kept but never fetched.

struct Terrain {
    std::string name;
    std::string label;
    Color color = kWhite;
    std::string symbol;  // The character that stands for it in rows of text, if it has one.
    std::string image;
    std::string palette;  // Empty for a plain colour.
};

struct Palette {
    std::string name;
    std::string label;
    std::vector<Terrain> terrains;
};

struct Item {
    std::string name;
    std::string label;
    std::string image;
};

struct ItemSet {
    std::string name;
    std::string label;
    std::vector<Item> items;
};

std::span<const Palette> built_in_palettes();
// Those of them that Protogames has too.
std::span<const Palette> protogames_palettes();
std::span<const ItemSet> built_in_item_sets();

constexpr std::string_view kDefaultPalette = "landscape";
constexpr std::string_view kArenaPalette = "arena";
constexpr std::string_view kBlankTerrain = "blank";

struct Theme {
    std::string palette{kDefaultPalette};
    std::vector<Palette> custom_palettes;
    std::vector<ItemSet> custom_item_sets;

    // Custom or built in. Fails with a hint if there is none of that name.
    const Palette& find_palette(std::string_view name) const;

    // A terrain layer holds "" for blank, "forest" from the project's palette, "arctic:ocean" from
    // another, or "#12ab34". Anything else fails.
    Terrain terrain(std::string_view value) const;

    // For all the values of a terrain layer, by code.
    std::vector<Terrain> terrains_of(std::span<const std::string> values) const;

    // The one way that a terrain layer spells this terrain.
    std::string value_of(const Terrain& terrain) const;

    // The terrain with this colour in the project's palette, or else in a custom one. If there is
    // none, it is a plain colour.
    Terrain terrain_with(Color color) const;

    // As Protogames takes a colour: it may also be a terrain of any of that program's palettes.
    Terrain protogames_terrain(Color color) const;

    // Null for an unknown id, which a project may keep.
    const Item* item(std::string_view name) const;
};

}  // namespace tw
