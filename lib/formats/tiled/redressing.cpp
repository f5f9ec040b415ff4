#include "formats/tiled/redressing.hpp"

#include <algorithm>

#include "core/ranges.hpp"
#include "formats/tiled/artwork.hpp"
#include "formats/tiled/model/tree.hpp"
#include "formats/tiled/names.hpp"
#include "formats/tiled/terrain_painter.hpp"

namespace tw::tiled {
namespace {

// Gives `map` the files and the cells of `dress`. Returns the tileset's path from the map.
std::string take_in_dress(Json& map, JsonView dress) {
    Json record = JsonView(map).object_of("bundle").erase("project");
    const auto folder = [](JsonView bundle) {
        return (std::filesystem::current_path() / bundle.text_of("folder") / "").lexically_normal();
    };
    const auto way = folder(dress["bundle"]).lexically_relative(folder(JsonView(record)));
    const auto add_files = [&](Json& owner, JsonView from, std::string_view key) {
        Json files = JsonView(owner).object_of(key);
        for (const auto& [path, file] : from.members_of(key)) {
            files.set(checked_text(path_from(way, std::string(path))), file.json());
        }
        owner.set(key, std::move(files));
    };
    add_files(record, dress["bundle"], "files");
    add_files(map, dress, "images");
    map.set("bundle", std::move(record));
    for (const char* key : {"orientation", "tilewidth", "tileheight", "hexsidelength"}) {
        if (const std::optional<JsonView> value = dress.find(key)) {
            map.set(key, value->json());
        }
    }
    set_property_of(map, kMatchesProperty,
                    read_properties(dress).at(std::string(kMatchesProperty)));
    return path_from(way, dress["tilesets"].items().front()["source"].text());
}

// Adds the tileset unless the map has it, and returns its first gid.
Gid add_tileset_once(Json& map, const std::string& path, Gid free_gid) {
    Json tilesets = Json::array();
    for (const JsonView entry : JsonView(map).items_of("tilesets")) {
        if (path_from({}, entry.text_of("source")) == path) {
            return entry["firstgid"].integer(1, kTileIdMask);
        }
        tilesets.push(entry.json());
    }
    map.set("tilesets", tilesets.push(Json::object({{"firstgid", free_gid}, {"source", path}})));
    return free_gid;
}

// The first gids of the tilesets that some cell or object shows.
std::set<Gid> used_tilesets(const Map& map) {
    std::set<Gid> used;
    for (const auto& [gid, count] : map.gid_counts()) {
        used.insert(map.tile(gid).tileset.first_gid);
    }
    for (const MapLayer& layer : map.layers) {
        for (const Object& object : layer.objects()) {
            if (object.shape == ObjectShape::Tile) {
                used.insert(map.tile(object.gid).tileset.first_gid);
            }
        }
    }
    return used;
}

bool have_same_cells(const Map& first, const Map& second) {
    return first.geometry.width == second.geometry.width &&
           first.geometry.height == second.geometry.height;
}

bool shows_cells(const MapLayer& layer) {
    return layer.appearance.visible &&
           std::ranges::any_of(layer.gids(), [](Gid gid) { return gid != kEmptyCell; });
}

bool paint_alike(const Brush* first, const Brush* second) {
    const auto first_gid = [](const Brush* brush) {
        return brush->tileset != nullptr ? brush->tileset->first_gid : kEmptyCell;
    };
    return first == nullptr || second == nullptr
               ? first == second
               : first_gid(first) == first_gid(second) && first->color == second->color &&
                     std::ranges::equal(first->tiles.gids(), second->tiles.gids());
}

// `before` and `after` have the same layers. They differ in their tilesets, matches and cell size.
class Undresser {
public:
    Undresser(const Area& area, const Theme& theme, const Map& after, const Tileset& dress)
        : theme_(theme),
          before_(source_of(area)->maps.front().map),
          after_(after),
          from_(area, before_.geometry),
          to_(area, after.geometry),
          old_catalog_(before_),
          catalog_(after, &dress),
          depicted_(area.artwork->depicted) {}

    // The painter then replaces these terrains as it would after an edit.
    void forget_changed_terrains() {
        Layer& terrain = depicted_.layers.front();
        const auto stays = map_to_vector(terrain.values(), [&](const std::string& value) {
            return paint_alike(old_catalog_.terrain(theme_, value),
                               catalog_.terrain(theme_, value));
        });
        for (const Tile tile : depicted_.grid->tiles()) {
            terrain.set(tile, stays[terrain.code(tile)] ? terrain.code(tile) : Layer::kNone);
        }
    }

    void clear_cells(MapEditor& editor) {
        CellLayers layers(before_);
        for (const Tile tile : depicted_.grid->tiles()) {
            forget_values(layers, tile);
        }
        const Rect& extent = before_.geometry.extent;
        extent.for_each([&](Coord cell) { clear_cell(layers, extent.index(cell)); });
        depicted_.layers.front().clear();
        layers.store(editor);
    }

    void refit_objects(MapEditor& editor) {
        ObjectInterpreter interpreter(before_, depicted_);
        for (std::size_t number = 0; number < before_.layers.size(); ++number) {
            const MapLayer& layer = before_.layers[number];
            std::map<std::size_t, const Object*> objects;
            for (const Object& object : layer.objects()) {
                objects[object.index] = &object;
            }
            if (objects.empty()) {
                continue;
            }
            std::set<std::size_t> removed;
            editor.change_objects(number, [&](Json& json, std::size_t index) {
                const Object& object = *objects.at(index);
                const ObjectMeaning meaning = has_meaning(object, before_)
                                                  ? interpreter.meaning_of(object, layer)
                                                  : ObjectMeaning{};
                refit(json, object, layer, meaning);
                if (needs_our_art(object, meaning)) {
                    removed.insert(index);
                    depicted_.layer(kObjectLayer).set(meaning.tile, Layer::kNone);
                }
            });
            editor.remove_objects(number, removed);
        }
    }

    Area depicted() && { return std::move(depicted_); }

private:
    // One of our own tiles stays if the new tileset has none for its value, unless it would show in
    // the wrong size.
    bool is_kept(CellLayers& layers, const CellLayers::Entry& entry, std::size_t index) const {
        const std::vector<Assignment>& assignments = layers.assignments(entry.gids[index]);
        const auto is_replaced = [&](const Assignment& given) {
            return given.layer == kTerrainLayer ||
                   catalog_.tiles_for(theme_, given.layer, value_text(given.value)) != nullptr;
        };
        return !assignments.empty() &&
               before_.tile(entry.gids[index]).tileset.properties.contains(kTilewrightProperty) &&
               (!entry.is_visible || have_same_cells(before_, after_)) &&
               std::ranges::none_of(assignments, is_replaced);
    }

    void forget_values(CellLayers& layers, Tile tile) {
        const std::size_t index = from_.index_of(tile);
        for (const CellLayers::Entry& entry : layers.entries) {
            if (!is_kept(layers, entry, index)) {
                for (const Assignment& given : layers.assignments(entry.gids[index])) {
                    depicted_.layer(given.layer).set(tile, Layer::kNone);
                }
            }
        }
    }

    // The ground is the tile that gives the terrain, and all that shows beneath it. Tiles without a
    // meaning stay if they lie above it.
    void clear_cell(CellLayers& layers, std::size_t index) const {
        const auto is_named = [&](const CellLayers::Entry& entry) {
            return !terrain_name(layers.assignments(entry.gids[index])).empty();
        };
        bool is_ground = std::ranges::none_of(layers.entries, is_named);
        for (CellLayers::Entry& entry : layers.entries | std::views::reverse) {
            is_ground = is_ground || is_named(entry);
            if (is_kept(layers, entry, index)) {
                continue;
            }
            Gid& gid = entry.gids[index];
            if (!layers.assignments(gid).empty() ||
                (entry.is_visible && (is_ground || is_transition(gid)))) {
                gid = kEmptyCell;
            }
        }
    }

    bool is_transition(Gid gid) const {
        if ((gid & kTileIdMask) == kEmptyCell) {
            return false;
        }
        const Tileset& tileset = before_.tile(gid).tileset;
        return std::ranges::any_of(tileset.wang_sets, [&](const WangSet& set) {
            return set.tiles.contains((gid & kTileIdMask) - tileset.first_gid);
        });
    }

    // Our art is only drawn by an export, which then makes the object anew. So one with a name or
    // properties of the user's keeps its tile.
    bool needs_our_art(const Object& object, const ObjectMeaning& meaning) const {
        if (object.shape != ObjectShape::Tile || meaning.assignments.size() != 1 ||
            meaning.assignments.front().layer != kObjectLayer) {
            return false;
        }
        const std::string& value = depicted_.value(kObjectLayer, meaning.tile);
        return catalog_.is_left_to_us(value) && object.name == value &&
               object.properties.size() == object.properties.count(kObjectLayer) &&
               !before_.tile(object.gid).tileset.properties.contains(kTilewrightProperty);
    }

    // The tile that an object should now show, unless it has a fitting one or there is none.
    std::optional<Gid> new_tile(const Object& object, const ObjectMeaning& meaning) const {
        if (object.shape != ObjectShape::Tile || meaning.tile == kNoTile) {
            return std::nullopt;
        }
        const std::string layer = meaning.assignments.empty() ? std::string(kStartLayer)
                                                              : meaning.assignments.back().layer;
        const Variants* tiles =
            catalog_.tiles_for(theme_, layer, depicted_.value(layer, meaning.tile));
        if (tiles == nullptr || std::ranges::count(tiles->gids(), object.gid & kTileIdMask) > 0) {
            return std::nullopt;
        }
        return tiles->pick(0, to_.cell_of(meaning.tile));
    }

    // How much larger an object becomes. A shape on an isometric map lies along the map's axes.
    Point growth_of(const Object& object) const {
        const bool is_upright =
            object.shape == ObjectShape::Tile || object.shape == ObjectShape::Text;
        const auto unit = [&](const Geometry& geometry, const CellMapping& mapping) {
            const double height = geometry.height;
            return geometry.is_isometric && !is_upright ? Point{height, height} : mapping.scale();
        };
        const Point from = unit(before_.geometry, from_);
        const Point to = unit(after_.geometry, to_);
        return {to.x / from.x, to.y / from.y};
    }

    // The pixel by which an object is assigned to a tile.
    static Point foothold(const Map& map, const Object& object, const MapLayer& layer,
                          bool stands) {
        const Point lift = map.geometry.box({}).middle() - standing_middle(map, {}, object.size);
        return map.middle_of(object) + layer.appearance.offset + (stands ? lift : Point{});
    }

    // Gives an object its new tile and size, and keeps its place on the board.
    void refit(Json& json, const Object& old, const MapLayer& layer,
               const ObjectMeaning& meaning) const {
        const Point growth = growth_of(old);
        const auto grown = [&](Point point) {
            return Point{point.x * growth.x, point.y * growth.y};
        };
        Object object = old;
        object.size = grown(old.size);
        object.points = map_to_vector(old.points, grown);
        if (const std::optional<Gid> gid = new_tile(old, meaning)) {
            object.gid = *gid;
            object.size = after_.tile(*gid).art.size();
            json.set("gid", *gid);
            for (const Assignment& assignment : meaning.assignments) {
                set_property_of(json, assignment.layer, assignment.value);
            }
        }
        const bool stands = old.shape == ObjectShape::Tile && meaning.tile != kNoTile;
        const Point move = to_.to_pixels(from_.from_pixels(foothold(before_, old, layer, stands))) -
                           foothold(after_, object, layer, stands);
        constexpr double kLeastMove = 1e-6;
        if (length(move) + length(growth - Point{1, 1}) + length(object.size - old.size) >
            kLeastMove) {
            object.at = after_.geometry.from_screen(after_.geometry.to_screen(old.at) + move);
            write_outline(json, object);
        }
    }

    static void write_outline(Json& json, const Object& object) {
        json.set("x", pixel_number(object.at.x)).set("y", pixel_number(object.at.y));
        json.set("width", pixel_number(object.size.x)).set("height", pixel_number(object.size.y));
        if (!object.points.empty()) {
            json.set(object.shape == ObjectShape::Polygon ? "polygon" : "polyline",
                     Json::array_of(object.points, pixel_point));
        }
    }

    const Theme& theme_;
    const Map& before_;
    const Map& after_;
    CellMapping from_;
    CellMapping to_;
    TileCatalog old_catalog_;
    TileCatalog catalog_;
    Area depicted_;
};

// A tileset goes if the dressing has taken away all its tiles.
void remove_tilesets(Json& map, const Map& before, const Map& after, Gid kept) {
    const std::set<Gid> used_before = used_tilesets(before);
    const std::set<Gid> used_after = used_tilesets(after);
    Json tilesets = Json::array();
    for (const JsonView entry : JsonView(map).items_of("tilesets")) {
        const Gid first = entry["firstgid"].integer(1, kTileIdMask);
        if (first == kept || used_after.contains(first) || !used_before.contains(first)) {
            tilesets.push(entry.json());
        }
    }
    map.set("tilesets", std::move(tilesets));
}

}  // namespace

UndressedMap undressed(const Area& area, const Theme& theme, JsonView dress, const Warn& warn) {
    const Map& before = source_of(area)->only_map("dress");
    Json map = area.artwork->source;
    const std::string path = take_in_dress(map, dress);
    const Gid first_gid = add_tileset_once(map, path, before.free_gid());
    const Source source{JsonView(map)};
    const Map& after = source.maps.front().map;
    Undresser undresser(area, theme, after,
                        *std::ranges::find(after.tilesets, first_gid, &Tileset::first_gid));
    MapEditor editor(std::move(map), after.geometry);
    undresser.refit_objects(editor);
    const bool is_new_tileset = first_gid == before.free_gid();
    if (is_new_tileset) {
        undresser.clear_cells(editor);
    } else {
        undresser.forget_changed_terrains();
    }
    map = std::move(editor).map();
    const Source cleared(JsonView(map), source.images);
    const Map& rest = cleared.maps.front().map;
    if (is_new_tileset && !have_same_cells(before, after) &&
        std::ranges::any_of(rest.layers, shows_cells)) {
        warn("the cells have a new size, but the tiles that stand for nothing keep their old one");
    }
    remove_tilesets(map, before, rest, first_gid);
    return {std::move(map), std::move(undresser).depicted(), first_gid};
}

}  // namespace tw::tiled
