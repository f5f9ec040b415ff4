// The tiles of a map's own tilesets, by the terrains and other values that they can stand for.
#pragma once

#include <set>

#include "formats/tiled/interpretation.hpp"
#include "formats/tiled/matches.hpp"

namespace tw::tiled {

// Tiles that would all do, each as likely as its `probability` says.
class Variants {
public:
    void add(Gid gid, int weight);
    bool empty() const { return gids_.empty(); }
    std::span<const Gid> gids() const { return gids_; }

    // The choice depends only on the seed and the cell. There must be a tile.
    Gid pick(Seed seed, Coord cell) const;

private:
    std::vector<Gid> gids_;
    std::vector<std::int64_t> totals_;  // Of the weights up to each.
};

// The tiles of a set that have a class of their own, such as a cactus among tiles of plain sand.
// They stand for another terrain, and so are no variants of the plain tiles.
std::set<Gid> features_of(const Tileset& tileset, const WangSet& set);

// How to paint one terrain. One with neither tiles nor a set erases.
struct Brush {
    const Tileset* tileset = nullptr;
    const WangSet* set = nullptr;  // With this, it has transitions.
    WangColor color = kNoColor;
    Variants tiles;        // With a set, these replace those that are all of its colour.
    bool is_named = true;  // Otherwise its tiles have only their mean colour for a terrain.

    bool is_see_through = false;
    bool is_feature = false;  // Its tiles replace transitions too.

    bool erases() const { return set == nullptr && tiles.empty(); }
    bool is_overlay() const { return set != nullptr ? set->is_overlay() : is_see_through; }
};

class TileCatalog {
public:
    // The map must outlive this. Of tilesets that have the same name, the most used prevails.
    // With `only`, which is one of the map's tilesets, the others are left out.
    explicit TileCatalog(const Map& map, const Tileset* only = nullptr);

    // Both return null if the tilesets have nothing for it. `value` is as its layer spells it.
    const Brush* terrain(const Theme& theme, const std::string& value);
    const Variants* tiles_for(const Theme& theme, std::string_view layer,
                              const std::string& value) const;

    // Whether the user has asked for our own art for this name.
    bool is_left_to_us(std::string_view name) const;

    // The classes and Wang colours, as they are spelled.
    std::vector<std::string> names() const { return {names_.begin(), names_.end()}; }
    bool has_name(std::string_view name) const { return brushes_.contains(name_key(name)); }

private:
    void add_tileset(const Tileset& tileset);
    void add_wang_colors(const Tileset& tileset, const WangSet& set);
    const Brush* find(std::initializer_list<std::string_view> names) const;
    const Brush* brush_of_color(Color color);

    const Map& map_;
    Matches matches_;
    std::map<Gid, std::int64_t> gid_counts_;
    std::set<std::string> names_;
    std::map<std::string, Brush> brushes_;  // By name_key().
    std::map<std::pair<std::string, std::string>, Variants> by_assignment_;
    std::map<std::uint32_t, Brush> by_color_;
    Brush eraser_;
};

}  // namespace tw::tiled
