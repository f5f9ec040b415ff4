// What the values in terrain and object layers stand for: palettes and item sets, both the
// built-in ones and those that travel inside a project.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/color.hpp"
#include "project/counter.hpp"
#include "project/shading.hpp"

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
    std::string texture;  // The built-in terrain whose texture a custom one borrows.
};

struct Palette {
    std::string name;
    std::string label;
    std::vector<Terrain> terrains;

    // Only a palette that comes from a data file can have these.
    bool is_pixel_art = false;       // Its projects are drawn as project/pixel_art.hpp describes.
    bool is_known_by_color = false;  // A colour stored in place of a terrain may mean one of these.
    std::vector<ShadingRule> shading;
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

// How a kind of line that the project defines is drawn. Lengths are in tile sizes.
struct LineStyle {
    std::string name;
    std::string label;
    std::optional<Color> color;
    std::optional<Color> casing;  // A thin edge on both sides.
    double width = 0.08;
    double dash = 0;  // Solid if 0.
    double gap = 0;   // As long as a dash if 0.
    double ties = 0;  // The distance between them; none if 0.
    bool arrows = false;
    bool sharp = false;  // Its corners are not rounded.
};

// The second leaves out its name.
void describe(Fields& fields, LineStyle& style);
void describe_look(Fields& fields, LineStyle& style);

// Those of the data file palettes.json, and then the modules' palettes/*.json by their "order".
std::span<const Palette> built_in_palettes();
std::span<const ItemSet> built_in_item_sets();

// Whether a shading rule of any built-in palette gives a tile another texture by this layer.
bool layer_changes_texture(std::string_view layer);

constexpr std::string_view kDefaultPalette = "landscape";
constexpr std::string_view kArenaPalette = "arena";
constexpr std::string_view kBlankTerrain = "blank";

// The palette and the item set that hold what a script defines.
constexpr std::string_view kOwnSet = "own";

struct Theme {
    std::string palette{kDefaultPalette};
    std::vector<Palette> custom_palettes;
    std::vector<ItemSet> custom_item_sets;
    std::vector<LineStyle> line_styles;
    std::vector<Counter> counters;

    // Finds a custom palette, or else a built-in one. Fails with a hint if there is neither.
    const Palette& find_palette(std::string_view name) const;

    // A custom palette is pixel art if it has the name of a built-in one that is.
    bool is_pixel_art() const;

    // A terrain layer holds "" for blank, "forest" from the project's palette, "arctic:ocean" from
    // another, or "#12ab34". Anything else fails.
    Terrain terrain(std::string_view value) const;

    // Looks up all the values of a terrain layer. The result is indexed by the layer's codes.
    std::vector<Terrain> terrains_of(std::span<const std::string> values) const;

    // The one way that a terrain layer spells this terrain.
    std::string value_of(const Terrain& terrain) const;

    // The terrain with this colour in the project's palette, or else in a custom one. If there is
    // none, it is a plain colour.
    Terrain terrain_with(Color color) const;

    // The same, for a file that stores terrains as colours. Before settling for a plain colour, it
    // also tries the built-in palettes that are known by colour.
    Terrain terrain_for_stored_color(Color color) const;

    // Returns null for an unknown id, which a project may keep.
    const Item* item(std::string_view name) const;
};

}  // namespace tw
