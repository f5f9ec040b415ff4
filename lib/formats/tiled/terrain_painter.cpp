#include "formats/tiled/terrain_painter.hpp"

#include <algorithm>

#include "formats/tiled/wang_painter.hpp"

namespace tw::tiled {
namespace {

constexpr std::size_t kMostCellsNamed = 5;
constexpr std::string_view kDetailsLayer = "details";

bool is_in_set(Gid gid, const Tileset& tileset, const WangSet& set) {
    return set.tiles.contains((gid & kTileIdMask) - tileset.first_gid);
}

void warn_of_misfits(const WangSet& set, std::span<const Coord> cells, Coord corner,
                     const Warn& warn) {
    std::vector<std::string> places;
    for (const Coord cell : cells.first(std::min(cells.size(), kMostCellsNamed))) {
        places.push_back(fmt::format("{},{}", cell.x - corner.x, cell.y - corner.y));
    }
    warn(fmt::format("the Wang set {} has no tile for {}, so there are hard edges at {}{}",
                     quote(set.name), count_of(std::ssize(cells), "cell"), join(places, " "),
                     cells.size() > places.size() ? " and more" : ""));
}

class TerrainPainter {
public:
    TerrainPainter(CellLayers& layers, std::span<const Brush* const> brushes, Seed seed)
        : layers_(layers), extent_(layers.map.geometry.extent), brushes_(brushes), seed_(seed) {
        const Brush* last = nullptr;
        for (const Brush* brush : brushes) {
            if (brush != nullptr && brush != last && !brush_layers_.contains(brush)) {
                brush_layers_[brush] = layer_for(*brush);
            }
            last = brush;
        }
    }

    void paint(const Warn& warn) {
        for (std::size_t layer = 0; layer < layers_.entries.size(); ++layer) {
            const std::vector<Gid> old = layers_.entries[layer].gids;
            const std::vector<bool> is_cleared = clear(layer);
            for (const Tileset& tileset : layers_.map.tilesets) {
                for (const WangSet& set : tileset.wang_sets) {
                    const WangStrokes strokes = strokes_for(tileset, set, layer, old, is_cleared);
                    if (!strokes.empty()) {
                        paint_set({tileset, set}, strokes, layer, warn);
                    }
                }
            }
            put_plain_tiles(layer);
        }
    }

private:
    static constexpr std::size_t kNoLayer = SIZE_MAX;

    bool names_terrain(Gid gid) {
        return std::ranges::count(layers_.assignments(gid), kTerrainLayer, &Assignment::layer) > 0;
    }

    // All brushes of a set share a layer, and so do see-through tiles that are new to the map.
    std::size_t layer_for(const Brush& brush) {
        if (brush.erases()) {
            return kNoLayer;
        }
        for (const auto& [other, layer] : brush_layers_) {
            if (brush.set != nullptr && other->set == brush.set) {
                return layer;
            }
        }
        const std::optional<std::size_t> own = layers_.layer_with_most([&](Gid gid) {
            return brush.set != nullptr ? is_in_set(gid, *brush.tileset, *brush.set)
                                        : std::ranges::count(brush.tiles.gids(), gid) > 0;
        });
        if (own) {
            return *own;
        }
        if (brush.is_overlay() && brush.set != nullptr) {
            return layers_.add_layer(brush.set->name);
        }
        if (brush.is_overlay()) {
            const auto found =
                std::ranges::find(layers_.entries, kDetailsLayer, &CellLayers::Entry::name);
            return found != layers_.entries.end() ? found - layers_.entries.begin()
                                                  : layers_.add_layer(std::string(kDetailsLayer));
        }
        if (const auto ground =
                layers_.layer_with_most([&](Gid gid) { return names_terrain(gid); })) {
            return *ground;
        }
        const auto lowest = std::ranges::find_if(layers_.entries, &CellLayers::Entry::is_visible);
        return lowest != layers_.entries.end() ? lowest - layers_.entries.begin()
                                               : layers_.add_layer(std::string(kTerrainLayer));
    }

    // Whether a tile must go for the brush's terrain to count. A cell's terrain is that of its
    // topmost tile with a name, or else that of its topmost visible tile.
    bool is_in_the_way(Gid gid, std::size_t layer, const Brush& brush) {
        const std::size_t target = brush_layers_.at(&brush);
        const bool is_above = target == kNoLayer || layer > target;
        const bool needs_no_names = target == kNoLayer || !brush.is_named;
        if (layer == target || gid == kEmptyCell) {
            return layer == target;
        }
        if (names_terrain(gid)) {
            return is_above || needs_no_names;
        }
        const Tileset& tileset = layers_.map.tile(gid).tileset;
        const bool is_fringe = std::ranges::any_of(
            tileset.wang_sets, [&](const WangSet& set) { return is_in_set(gid, tileset, set); });
        return is_above && (is_fringe || (needs_no_names && layers_.entries[layer].is_visible &&
                                          layers_.assignments(gid).empty()));
    }

    std::vector<bool> clear(std::size_t layer) {
        std::vector<Gid>& gids = layers_.entries[layer].gids;
        std::vector<bool> is_cleared(gids.size());
        for (std::size_t index = 0; index < gids.size(); ++index) {
            const Brush* brush = brushes_[index];
            if (brush != nullptr && is_in_the_way(gids[index] & kTileIdMask, layer, *brush)) {
                gids[index] = kEmptyCell;
                is_cleared[index] = true;
            }
        }
        return is_cleared;
    }

    // The result is empty if the set neither gains nor loses a cell in this layer.
    WangStrokes strokes_for(const Tileset& tileset, const WangSet& set, std::size_t layer,
                            std::span<const Gid> old, const std::vector<bool>& is_cleared) const {
        const bool is_painted_here = std::ranges::any_of(brush_layers_, [&](const auto& entry) {
            return entry.first->set == &set && entry.second == layer;
        });
        bool is_touched = is_painted_here;
        WangStrokes strokes(old.size());
        for (std::size_t index = 0; index < old.size(); ++index) {
            if (is_cleared[index]) {
                const Brush& brush = *brushes_[index];
                strokes[index] = is_painted_here && brush.set == &set ? brush.color : kNoColor;
                is_touched = is_touched || is_in_set(old[index], tileset, set);
            }
        }
        return is_touched && !layers_.map.geometry.has_hexagons() ? strokes : WangStrokes{};
    }

    void paint_set(const WangTiles& tiles, const WangStrokes& strokes, std::size_t layer,
                   const Warn& warn) {
        std::vector<Gid>& gids = layers_.entries[layer].gids;
        const std::vector<Gid> before = gids;
        const std::vector<Coord> misfits =
            paint_wang_colors(tiles, layers_.map.geometry, strokes, seed_, gids);
        if (!misfits.empty()) {
            warn_of_misfits(tiles.set, misfits, extent_.low, warn);
        }
        // An overlay must not take away what another set has just put in the same layer.
        for (std::size_t index = 0; index < gids.size(); ++index) {
            if (strokes[index] && before[index] != kEmptyCell) {
                gids[index] = gids[index] == kEmptyCell ? before[index] : gids[index];
            }
        }
    }

    void put_plain_tiles(std::size_t layer) {
        std::vector<Gid>& gids = layers_.entries[layer].gids;
        extent_.for_each([&](Coord cell) {
            const Brush* brush = brushes_[extent_.index(cell)];
            if (brush == nullptr || brush->tiles.empty() || brush_layers_.at(brush) != layer) {
                return;
            }
            Gid& gid = gids[extent_.index(cell)];
            if (brush->set == nullptr || brush->is_feature || is_filled(gid, *brush)) {
                gid = brush->tiles.pick(seed_, cell);
            }
        });
    }

    static bool is_filled(Gid gid, const Brush& brush) {
        const auto found = brush.set->tiles.find((gid & kTileIdMask) - brush.tileset->first_gid);
        return found != brush.set->tiles.end() && found->second == brush.set->filled(brush.color);
    }

    CellLayers& layers_;
    const Rect& extent_;
    std::span<const Brush* const> brushes_;
    Seed seed_;
    std::map<const Brush*, std::size_t> brush_layers_;  // The layer in which each brush paints.
};

}  // namespace

CellLayers::CellLayers(const Map& source) : map(source) {
    for (std::size_t number = 0; number < map.layers.size(); ++number) {
        const MapLayer& layer = map.layers[number];
        if (const auto* cells = std::get_if<TileLayer>(&layer.content)) {
            entries.push_back({layer.name, layer.appearance.visible, cells->gids, number});
        }
    }
}

const std::vector<Assignment>& CellLayers::assignments(Gid gid) {
    gid &= kTileIdMask;
    const auto [entry, is_new] = assignments_.try_emplace(gid);
    if (is_new && gid != kEmptyCell) {
        entry->second = assignments_of(map, gid);
    }
    return entry->second;
}

std::optional<std::size_t> CellLayers::layer_with_most(
    const std::function<bool(Gid)>& is_wanted) const {
    std::optional<std::size_t> best;
    std::int64_t most = 0;
    for (std::size_t layer = 0; layer < entries.size(); ++layer) {
        const std::int64_t count = std::ranges::count_if(entries[layer].gids, [&](Gid gid) {
            return (gid & kTileIdMask) != kEmptyCell && is_wanted(gid & kTileIdMask);
        });
        if (count > most) {
            most = count;
            best = layer;
        }
    }
    return best;
}

std::size_t CellLayers::add_layer(std::string name) {
    const std::int64_t cells = map.geometry.extent.area();
    const auto unused = std::ranges::find_if(entries, [&](const Entry& entry) {
        return entry.number && entry.name == name && entry.is_visible &&
               std::ranges::count(entry.gids, kEmptyCell) == cells;
    });
    if (unused != entries.end()) {
        return unused - entries.begin();
    }
    check_cell_count((std::ssize(entries) + 1) * cells);
    entries.push_back({std::move(name), true, std::vector<Gid>(cells)});
    return entries.size() - 1;
}

void CellLayers::store(MapEditor& editor) const {
    for (const Entry& entry : entries) {
        if (!entry.number) {
            editor.add_cells(entry.name, entry.gids, entry.is_visible);
        } else if (!std::ranges::equal(entry.gids, map.layers[*entry.number].gids())) {
            editor.set_cells(*entry.number, entry.gids);
        }
    }
}

void paint_terrain(CellLayers& layers, std::span<const Brush* const> brushes, Seed seed,
                   const Warn& warn) {
    if (std::ranges::any_of(brushes, [](const Brush* brush) { return brush != nullptr; })) {
        TerrainPainter(layers, brushes, seed).paint(warn);
    }
}

}  // namespace tw::tiled
