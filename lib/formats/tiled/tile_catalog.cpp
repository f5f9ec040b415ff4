#include "formats/tiled/tile_catalog.hpp"

#include <algorithm>
#include <cassert>

#include "core/ranges.hpp"
#include "formats/tiled/names.hpp"

namespace tw::tiled {
namespace {

bool has_gaps(const ImageRegion& art) {
    return !Rect::at({}, art.width, art.height).all_of([&](Coord pixel) {
        return art.at(pixel.x, pixel.y).alpha > 0;
    });
}

// Our tiles were drawn for the cells that the map had before it was dressed.
bool is_outsized(const Tileset& tileset, const Map& map) {
    return tileset.properties.contains(kTilewrightProperty) &&
           map.properties.contains(kMatchesProperty) && tileset.cell_size.x != map.geometry.width;
}

// A class may be that of a tile that is all of one Wang colour, and then has its transitions.
void adopt_wang_color(Brush& brush) {
    const Gid number = brush.tiles.gids().front() - brush.tileset->first_gid;
    for (const WangSet& set : brush.tileset->wang_sets) {
        const auto found = set.tiles.find(number);
        if (brush.set == nullptr && found != set.tiles.end() &&
            found->second == set.filled(set.main_color(found->second))) {
            brush.set = &set;
            brush.color = set.main_color(found->second);
        }
    }
}

}  // namespace

std::set<Gid> features_of(const Tileset& tileset, const WangSet& set) {
    std::set<WangId> plain;
    std::set<Gid> features;
    for (const auto& [number, id] : set.tiles) {
        const TileInfo& info = tileset.info(number);
        if (!info.type.empty() && set.color_named(info.type) == kNoColor) {
            features.insert(number);
        } else if (info.weight > 0 && tileset.art(number)) {
            plain.insert(id);
        }
    }
    std::erase_if(features, [&](Gid number) {
        const WangId id = set.tiles.at(number);
        return !plain.contains(id) || id != set.filled(set.main_color(id));
    });
    return features;
}

void Variants::add(Gid gid, int weight) {
    gids_.push_back(gid);
    totals_.push_back((totals_.empty() ? 0 : totals_.back()) + weight);
}

Gid Variants::pick(Seed seed, Coord cell) const {
    assert(!empty());
    if (gids_.size() == 1 || totals_.back() == 0) {
        return gids_.front();
    }
    constexpr unsigned kRowShift = 32;
    const std::uint64_t place = std::uint64_t{static_cast<std::uint32_t>(cell.y)} << kRowShift |
                                static_cast<std::uint32_t>(cell.x);
    const auto roll = static_cast<std::int64_t>(Random(seed, place).next() % totals_.back());
    return gids_[std::ranges::upper_bound(totals_, roll) - totals_.begin()];
}

TileCatalog::TileCatalog(const Map& map, const Tileset* only)
    : map_(map), matches_(matches_of(map)), gid_counts_(map.gid_counts()) {
    // The counts are negated, so that the most used tileset sorts first.
    auto by_use = map_to_vector(
        map.tilesets, [](const Tileset& tileset) { return std::pair(std::int64_t{0}, &tileset); });
    for (const auto& [gid, count] : gid_counts_) {
        by_use[&map.tile(gid).tileset - map.tilesets.data()].first -= count;
    }
    std::ranges::sort(by_use);
    for (const auto& [use, tileset] : by_use) {
        if (tileset->fault.empty() && (only == nullptr || tileset == only) &&
            !is_outsized(*tileset, map)) {
            add_tileset(*tileset);
        }
    }
}

void TileCatalog::add_tileset(const Tileset& tileset) {
    std::set<Gid> features;
    for (const WangSet& set : tileset.wang_sets) {
        add_wang_colors(tileset, set);
        features.merge(features_of(tileset, set));
    }
    std::map<std::string, Brush> classes;
    for (const auto& [number, info] : tileset.tile_infos) {
        if (!tileset.art(number)) {
            continue;
        }
        const std::vector<Assignment> assignments = assignments_of(tileset, number);
        for (const auto& [layer, value] : assignments) {
            by_assignment_[{layer, value_text(value)}].add(tileset.first_gid + number, info.weight);
        }
        const std::string name = terrain_name(assignments);
        if (!name.empty() && (!info.type.empty() || name != tileset.wang_name(number))) {
            Brush& brush = classes.try_emplace(name_key(name), Brush{&tileset}).first->second;
            brush.tiles.add(tileset.first_gid + number, info.weight);
            names_.insert(name);
        }
    }
    for (auto& [key, brush] : classes) {
        if (!map_.geometry.has_hexagons()) {
            adopt_wang_color(brush);
            brush.is_feature = features.contains(brush.tiles.gids().front() - tileset.first_gid);
        }
        // Diamonds and hexagons always leave their corners empty.
        brush.is_see_through = map_.geometry.stagger == Stagger::None &&
                               !map_.geometry.is_isometric &&
                               has_gaps(map_.tile(brush.tiles.gids().front()).art);
        brushes_.try_emplace(key, std::move(brush));
    }
}

// Hexagons have no transitions, and take only the tiles that are all of one colour.
void TileCatalog::add_wang_colors(const Tileset& tileset, const WangSet& set) {
    const bool has_transitions = !map_.geometry.has_hexagons();
    const std::set<Gid> features = features_of(tileset, set);
    for (std::size_t index = 0; index < set.colors.size(); ++index) {
        const auto color = static_cast<WangColor>(index + 1);
        Brush brush{&tileset, has_transitions ? &set : nullptr, color};
        bool is_used = false;
        for (const auto& [number, id] : set.tiles) {
            if (!set.has_color(id, color) || !tileset.art(number)) {
                continue;
            }
            is_used = true;
            if (!has_transitions && id == set.filled(color) && !features.contains(number)) {
                brush.tiles.add(tileset.first_gid + number, tileset.info(number).weight);
            }
        }
        if (const std::string& name = set.colors[index];
            is_used && !name.empty() && !brush.erases()) {
            names_.insert(name);
            brushes_.try_emplace(name_key(name), std::move(brush));
        }
    }
}

// A match prevails over a tile that happens to have one of the names.
const Brush* TileCatalog::find(std::initializer_list<std::string_view> names) const {
    const auto brush_named = [&](std::string_view name) {
        const auto found = brushes_.find(name_key(name));
        return found != brushes_.end() ? &found->second : nullptr;
    };
    for (const std::string_view name : names) {
        if (const auto match = matches_.find(name_key(name)); match != matches_.end()) {
            return brush_named(match->second);
        }
    }
    const auto* known = std::ranges::find_if(names, brush_named);
    return known != names.end() ? brush_named(*known) : nullptr;
}

bool TileCatalog::is_left_to_us(std::string_view name) const {
    const auto match = matches_.find(name_key(name));
    return match != matches_.end() && match->second.empty();
}

const Brush* TileCatalog::terrain(const Theme& theme, const std::string& value) {
    if (value.empty()) {
        const Brush* own = find({kBlankTerrain});
        return own != nullptr ? own : &eraser_;
    }
    const Terrain wanted = theme.terrain(value);
    const Brush* brush = find({value, wanted.name, wanted.label});
    if (brush == nullptr && wanted.palette.empty()) {
        brush = brush_of_color(wanted.color);
    }
    return brush != nullptr || is_left_to_us(wanted.name) ? brush : find({kAnyTerrain});
}

const Brush* TileCatalog::brush_of_color(Color color) {
    if (by_color_.empty()) {
        for (const auto& [gid, count] : gid_counts_) {
            const std::optional<Color> mean = map_.tile(gid).art.average_color();
            if (mean && assignments_of(map_, gid).empty()) {
                by_color_.try_emplace(color_number(*mean), Brush{.is_named = false})
                    .first->second.tiles.add(gid, static_cast<int>(count));
            }
        }
    }
    const auto found = by_color_.find(color_number(color));
    return found != by_color_.end() ? &found->second : nullptr;
}

const Variants* TileCatalog::tiles_for(const Theme& theme, std::string_view layer,
                                       const std::string& value) const {
    const auto assigned = by_assignment_.find({std::string(layer), value});
    if (assigned != by_assignment_.end() && !matches_.contains(name_key(value))) {
        return &assigned->second;
    }
    const Item* item = theme.item(value);
    const Brush* brush = nullptr;
    if (layer == kStartLayer && value.size() == 1) {
        brush = find({fmt::format("{}-{}", kStartLayer, value), kStartLayer});
    } else if (layer == kObjectLayer || layer == kItemLayer) {
        brush = find({value, item != nullptr ? item->label : value});
    }
    return brush != nullptr && !brush->tiles.empty() ? &brush->tiles : nullptr;
}

}  // namespace tw::tiled
