#include "formats/tiled/cell_reader.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "core/utf8.hpp"
#include "formats/terrain_names.hpp"
#include "formats/tiled/interpretation.hpp"
#include "formats/tiled/matches.hpp"
#include "formats/tiled/names.hpp"
#include "project/layer_json.hpp"

namespace tw::tiled {
namespace {

constexpr std::string_view kPaletteOfClasses = "tiled";
constexpr std::size_t kMaxClasses = 2000;

// The terrains that the user's tilesets name, each with a tile that stands for it.
std::map<std::string, ImageRegion> named_tiles(const Map& map) {
    std::map<std::string, ImageRegion> tiles;
    for (const Tileset& tileset : map.tilesets) {
        const auto add = [&](Gid number) {
            const std::optional<ImageRegion> art = tileset.art(number);
            const std::string name = terrain_name(assignments_of(tileset, number));
            if (art && !name.empty() && tiles.size() < kMaxClasses / 2) {
                tiles.try_emplace(name, *art);
            }
        };
        if (tileset.properties.contains(kTilewrightProperty)) {
            continue;
        }
        std::ranges::for_each(tileset.tile_infos | std::views::keys, add);
        for (const WangSet& set : tileset.wang_sets) {
            std::ranges::for_each(set.tiles | std::views::keys, add);
        }
    }
    return tiles;
}

class CellReader {
public:
    CellReader(const Map& map, Theme& theme, Area& area)
        : map_(map), theme_(theme), area_(area), matches_(matches_of(map)) {}

    void read() {
        for (const auto& [gid, count] : map_.gid_counts()) {
            meanings_[gid] = at_place(fmt::format("gid {}", gid),
                                      [this, number = gid] { return meaning_of(number); });
        }
        for (const auto& [name, art] : named_tiles(map_)) {
            if (class_count_ < kMaxClasses && !map_.properties.contains(kMatchesProperty)) {
                terrain_value(name, art);
            }
        }
        const CellMapping mapping(area_, map_.geometry);
        for (const Tile tile : area_.grid->tiles()) {
            const std::size_t index = mapping.index_of(tile);
            bool is_named = false;
            for (const MapLayer& layer : map_.layers) {
                const Gid gid =
                    layer.gids().empty() ? kEmptyCell : layer.gids()[index] & kTileIdMask;
                if (gid != kEmptyCell) {
                    apply(meanings_[gid], tile, layer.appearance.visible, is_named);
                }
            }
        }
    }

private:
    struct Meaning {
        std::vector<std::pair<Layer*, Layer::Code>> values;
        std::optional<Layer::Code> color;  // This is set only if there are no values.
    };

    void apply(const Meaning& meaning, Tile tile, bool is_visible, bool& is_named) {
        for (const auto& [layer, code] : meaning.values) {
            layer->set(tile, code);
            is_named = is_named || layer == &area_.terrain();
        }
        if (meaning.color && is_visible && !is_named) {
            area_.layers.front().set(tile, *meaning.color);
        }
    }

    Meaning meaning_of(Gid gid) {
        const ImageRegion art = map_.tile(gid).art;
        Meaning meaning;
        for (Assignment& assignment : assignments_of(map_, gid)) {
            if (assignment.layer == kTerrainLayer) {
                assignment.value = terrain_value(JsonView(assignment.value).text(), art);
            }
            Layer& layer = area_.layer(assignment.layer);
            meaning.values.emplace_back(
                &layer, read_layer_value(JsonView(assignment.value), theme_, layer));
        }
        if (const auto color = meaning.values.empty() ? art.average_color() : std::nullopt) {
            meaning.color =
                area_.layers.front().code_for(theme_.value_of(theme_.terrain_with(*color)));
        }
        return meaning;
    }

    // A name that was matched leads back to its terrain.
    std::string terrain_value(const std::string& name, const ImageRegion& art) {
        for (const auto& [ours, theirs] : matches_) {
            if (const auto matched = name_key(theirs) == name_key(name)
                                         ? find_terrain_value(theme_, ours)
                                         : std::nullopt) {
                return *matched;
            }
        }
        // Another built-in palette that happens to have the name says nothing about this tile.
        const std::optional<std::string> known = find_terrain_value(theme_, name);
        const std::string palette = known ? theme_.terrain(*known).palette : "";
        const bool is_by_chance = !palette.empty() && palette != theme_.palette && known != name &&
                                  find_named(theme_.custom_palettes, palette) == nullptr;
        return known && !is_by_chance ? *known : new_terrain(name, art);
    }

    std::string new_terrain(const std::string& name, const ImageRegion& art) {
        std::vector<Palette>& palettes = theme_.custom_palettes;
        auto own = std::ranges::find(palettes, kPaletteOfClasses, &Palette::name);
        if (own == palettes.end()) {
            own = palettes.insert(own, {std::string(kPaletteOfClasses), "From Tiled"});
        }
        if (own->terrains.size() >= kMaxClasses) {
            fail("the tiles are over the limit of {}", count_of(kMaxClasses, "different name"));
        }
        std::string id = slug(without_accents(name));
        while (id.empty() || id == kBlankTerrain || find_named(own->terrains, id) != nullptr) {
            id = slug(fmt::format("{}-{}", id.empty() ? "terrain" : id, own->terrains.size() + 1));
        }
        own->terrains.push_back({.name = id,
                                 .label = name,
                                 .color = art.average_color().value_or(kWhite),
                                 .palette = own->name});
        class_count_ = own->terrains.size();
        return theme_.value_of(own->terrains.back());
    }

    const Map& map_;
    Theme& theme_;
    Area& area_;
    Matches matches_;
    std::unordered_map<Gid, Meaning> meanings_;
    std::size_t class_count_ = 0;
};

}  // namespace

void choose_palette(const Map& map, Theme& theme) {
    std::set<std::string> used;
    for (const auto& [gid, count] : map.gid_counts()) {
        if (used.size() < kMaxClasses) {
            used.insert(terrain_name(assignments_of(map, gid)));
        }
    }
    // The names that are in use count twice.
    std::vector<std::string> names(used.begin(), used.end());
    for (const auto& [name, art] : named_tiles(map)) {
        names.push_back(name);
    }
    // A palette of pixel art would make the map a pixel world.
    if (const std::string palette = likeliest_palette(names);
        !theme.find_palette(palette).is_pixel_art) {
        theme.palette = palette;
    }
}

void read_cells(const Map& map, Theme& theme, Area& area) {
    CellReader(map, theme, area).read();
}

}  // namespace tw::tiled
