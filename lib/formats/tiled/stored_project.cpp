#include "formats/tiled/stored_project.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "core/ranges.hpp"
#include "formats/tiled/alignment.hpp"
#include "formats/tiled/interpretation.hpp"
#include "formats/tiled/names.hpp"
#include "json/parser.hpp"
#include "json/writer.hpp"
#include "project/measures.hpp"
#include "project/project_json.hpp"
#include "project/regrid.hpp"

namespace tw::tiled {
namespace {

constexpr std::size_t kMaxValuesAsTiles = 256;
constexpr std::size_t kMaxLabels = 20'000;

// The stored measures hold, under this key, the fingerprint of the map that they describe.
constexpr std::string_view kMeasuredKey = "measured";

// The stored project of a dressed map has this layer of the names that its tiles had.
constexpr std::string_view kTileNamesLayer = "tile-name";

bool is_dressed(const Map* map) {
    return map != nullptr && map->properties.contains(kMatchesProperty);
}

Layer tile_names(const Map& map, const Area& area) {
    Layer names(kTileNamesLayer, area.grid->size());
    std::map<Gid, Layer::Code> codes;
    for (const auto& [gid, count] : map.gid_counts()) {
        codes[gid] = names.code_for(terrain_name(assignments_of(map, gid)));
    }
    const CellMapping mapping(area, map.geometry);
    for (const MapLayer& layer : map.layers) {
        for (Tile tile = 0; !layer.gids().empty() && tile < area.grid->size(); ++tile) {
            const Layer::Code code = codes[layer.gids()[mapping.index_of(tile)] & kTileIdMask];
            names.set(tile, code != Layer::kNone ? code : names.code(tile));
        }
    }
    return names;
}

// Returns the project without what the map's layers hold.
Project rest_of(Project project, const Map* source) {
    if (const std::string measured = measures_fingerprint(project); !measured.empty()) {
        project.measures.set(kMeasuredKey, measured);
    }
    Area& area = project.areas.front();
    area.artwork = nullptr;
    std::erase_if(area.lines, [](const Line& line) { return line.is_plain(); });
    area.things.clear();
    for (Layer& layer : area.layers | std::views::drop(is_dressed(source) ? 1 : 0)) {
        if (fits_in_tiled_layer(layer)) {
            layer.clear();
        }
    }
    return project;
}

std::string hash_of_rest(Project rest) {
    std::erase_if(rest.areas.front().layers, [](const Layer& layer) {
        return layer.name() != kTerrainLayer && !layer.has_values();
    });
    return hash_text(Hasher().add(json_text(project_json(rest))).value());
}

// Empty layers stay, to keep their order.
std::string rest_text(const Project& rest) {
    Json json = project_json(rest);
    Json area = JsonView(json)["areas"].items().front().json();
    Json layers = Json::object();
    for (const Layer& layer : rest.areas.front().layers) {
        const Json* stored = area.find("layers")->find(layer.name());
        layers.set(layer.name(),
                   layer.has_values() && stored != nullptr ? *stored : Json::object());
    }
    return json_text(json.set("areas", Json::array({area.set("layers", std::move(layers))})));
}

bool holds_every_tile(const Area& area, const Map& map) {
    if (!fits(area, map.geometry)) {
        return false;
    }
    const CellMapping mapping(area, map.geometry);
    std::vector<bool> is_on_board(map.geometry.extent.area());
    for (const Tile tile : area.grid->tiles()) {
        is_on_board[mapping.index_of(tile)] = true;
    }
    // The fringes of a user's tiles may reach past the board.
    return is_dressed(&map) || std::ranges::all_of(map.layers, [&](const MapLayer& layer) {
               const std::span<const Gid> gids = layer.gids();
               return std::ranges::all_of(
                   std::views::iota(std::size_t{0}, gids.size()),
                   [&](auto index) { return is_on_board[index] || gids[index] == kEmptyCell; });
           });
}

CellValues cell_values(const Area& area, const Layer& names) {
    const OffsetCoords coords(area);
    CellValues cells{coords.extent(), {}};
    cells.values.resize(cells.extent.area());
    const auto hashes = map_to_vector(names.values(), [](const std::string& name) {
        return name.empty() ? 0 : Hasher().add(name).value();
    });
    for (const Tile tile : area.grid->tiles()) {
        cells.values[cells.extent.index(coords.of(tile))] = hashes[names.code(tile)];
    }
    return cells;
}

// Moves what is on `area` to `rectangle`. The shift is in offset coordinates.
Area shifted_onto(const Area& area, const Area& rectangle, Coord shift) {
    const Rect extent = OffsetCoords(rectangle).extent();
    const OffsetCoords coords(area);
    std::vector<Tile> gone;
    std::vector<Tile> places;
    for (const Tile tile : area.grid->tiles()) {
        if (const Coord cell = coords.of(tile) + shift; extent.contains(cell)) {
            places.push_back(static_cast<Tile>(extent.index(cell)));
        } else {
            gone.push_back(tile);
        }
    }
    if (places.empty()) {
        return rectangle;
    }
    Area moved = carried_over(gone.empty() ? area : without_tiles(area, gone), rectangle, places);
    moved.country.reset();
    return moved;
}

// The stored area of a dressed map follows the map's tiles if they have moved.
void follow_tiles(Area& area, const Layer& old_names, const Map& map) {
    const Area rectangle(layout_for(map.geometry));
    if (area.is_infinite() || area.has_free_polygons() ||
        area.layout.tile != rectangle.layout.tile ||
        geometry_for(area).stagger != map.geometry.stagger) {
        return;
    }
    const CellValues before = cell_values(area, old_names);
    const CellValues after = cell_values(rectangle, tile_names(map, rectangle));
    const Coord shift = shift_between(before, after);
    if (!fits(area, map.geometry) || shift != after.extent.low - before.extent.low) {
        area = shifted_onto(area, rectangle, shift);
    }
}

void warn_of_lost_parts(const Area& area, const Warn& warn) {
    std::vector<std::string> parts;
    for (const auto& [is_lost, name] :
         {std::pair(std::ranges::any_of(area.layers, &Layer::has_values), "layers"),
          {!area.pieces.empty(), "pieces"},
          {!area.marks.empty(), "placed texts and objects"},
          {!area.lines.empty(), "lines"},
          {!area.underlay.empty(), "underlay"}}) {
        if (is_lost) {
            parts.emplace_back(name);
        }
    }
    if (!parts.empty()) {
        warn("the board has a new shape, so what Tiled did not show is lost: " + join(parts, ", "));
    }
}

Project read_property(const std::string& text) {
    return at_place(fmt::format("the map's property {}", quote(kTilewrightProperty)), [&] {
        const Json json = parse_json(text);
        Project project = read_project(JsonView(json));
        project.only_area("use");
        project.areas.front().artwork = nullptr;
        return project;
    });
}

}  // namespace

bool fits_in_tiled_layer(const Layer& layer) {
    return layer.name() == kTerrainLayer ||
           layer.values().size() <= (layer.name() == kLabelLayer ? kMaxLabels : kMaxValuesAsTiles);
}

void store_project(const Project& project, const Map* source, MapEditor& editor) {
    Project rest = rest_of(project, source);
    const Json* record = editor.map().find("bundle");
    if (record != nullptr && JsonView(*record).text_of("project") == hash_of_rest(rest)) {
        return;
    }
    if (Area& area = rest.areas.front(); is_dressed(source)) {
        area.layer(kTileNamesLayer) = tile_names(*source, area);
    }
    editor.set_property(kTilewrightProperty, rest_text(rest));
}

void note_project(const Project& project, const Map& source, Json& bundled) {
    bundled.set("bundle", JsonView(bundled).object_of("bundle").set(
                              "project", hash_of_rest(rest_of(project, &source))));
}

StoredProject::StoredProject(const Map& map, const std::string& name, const Warn& warn)
    : map_(map) {
    const std::string text = text_property(map.properties, kTilewrightProperty);
    project = text.empty() ? Project{.name = name, .areas = {Area(layout_for(map.geometry))}}
                           : read_property(text);
    Area& area = project.areas.front();
    if (const Layer* names = area.find_layer(kTileNamesLayer);
        names != nullptr && is_dressed(&map)) {
        follow_tiles(area, *names, map);
        tile_names_ = area.layer(kTileNamesLayer);
        terrain_ = area.terrain();
        std::erase_if(area.layers,
                      [](const Layer& layer) { return layer.name() == kTileNamesLayer; });
    }
    area.layers.front().clear();
    if (!text.empty() && !holds_every_tile(area, map)) {
        warn_of_lost_parts(area, warn);
        Area rectangle(layout_for(map.geometry));
        rectangle.name = area.name;
        area = std::move(rectangle);
        terrain_.reset();
    }
}

void StoredProject::restore_terrain() {
    if (!terrain_ || !tile_names_) {
        return;
    }
    Area& area = project.areas.front();
    const Layer names = tile_names(map_, area);
    for (const Tile tile : area.grid->tiles()) {
        const bool was_empty = tile_names_->value(tile).empty() && terrain_->value(tile).empty();
        if (!was_empty && names.value(tile) == tile_names_->value(tile)) {
            area.layers.front().set(tile, terrain_->value(tile));
        }
    }
}

void StoredProject::check_measures(const Warn& warn) {
    const std::string measured = JsonView(project.measures).text_of(kMeasuredKey);
    project.measures.erase(kMeasuredKey);
    drop_outdated_measures(project, measured, warn);
}

}  // namespace tw::tiled
