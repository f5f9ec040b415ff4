#include "formats/tiled/writer.hpp"

#include <algorithm>
#include <cassert>
#include <set>

#include "board/typed_map.hpp"
#include "formats/tiled/artwork.hpp"
#include "formats/tiled/layer_writer.hpp"
#include "formats/tiled/model/bundle.hpp"
#include "formats/tiled/model/xml.hpp"
#include "formats/tiled/names.hpp"
#include "image/data_url.hpp"
#include "json/writer.hpp"
#include "project/measures.hpp"
#include "project/project_json.hpp"

namespace tw::tiled {
namespace {

constexpr int kSquarePixels = 64;

// Even numbers, since Tiled halves them, that come within a thousandth of a regular hexagon.
constexpr int kPixelsAcrossFlats = 52;
constexpr int kPixelsAcrossPoints = 60;
constexpr int kHexagonSidePixels = 30;

Geometry new_geometry(const Area& area) {
    Geometry geometry = geometry_for(area);
    geometry.shifts_even = geometry.is_shifted(geometry.extent.low);
    geometry.extent = Rect::at({}, geometry.extent.width(), geometry.extent.height());
    if (geometry.stagger == Stagger::None) {
        return {.width = kSquarePixels, .height = kSquarePixels, .extent = geometry.extent};
    }
    const bool is_pointy = geometry.stagger == Stagger::Rows;
    geometry.width = is_pointy ? kPixelsAcrossFlats : kPixelsAcrossPoints;
    geometry.height = is_pointy ? kPixelsAcrossPoints : kPixelsAcrossFlats;
    geometry.side = kHexagonSidePixels;
    return geometry;
}

// Returns the source of the area's artwork, or else an empty map.
Json base_map(const Area& area, const Geometry& geometry) {
    Json map = Json::object({{"type", "map"}, {"version", "1.8"}});
    write_geometry(geometry, map);
    map = area.artwork ? area.artwork->source : map;
    for (const std::string_view key : {"nextlayerid", "nextobjectid"}) {
        map.set(key, std::max(1, integer_of(JsonView(map), key, 0, kTileIdMask)));
    }
    for (const std::string_view key : {"properties", "tilesets", "layers", "images"}) {
        if (!JsonView(map).find(key)) {
            map.set(key, key == "images" ? Json::object() : Json::array());
        }
    }
    return map;
}

// Returns the project without what the map's layers hold. Empty layers stay, to keep their order.
std::string rest_of_project(Project project) {
    if (const std::string measured = measures_fingerprint(project); !measured.empty()) {
        project.measures.set(kMeasuredKey, measured);
    }
    Area& area = project.areas.front();
    area.artwork = nullptr;
    area.lines.clear();
    area.things.clear();
    for (Layer& layer : area.layers) {
        if (fits_in_tiled_layer(layer)) {
            layer.clear();
        }
    }
    Json json = project_json(project);
    Json area_json = JsonView(json)["areas"].items().front().json();
    Json layers = Json::object();
    for (const Layer& layer : area.layers) {
        const Json* stored = area_json.find("layers")->find(layer.name());
        layers.set(layer.name(),
                   fits_in_tiled_layer(layer) || stored == nullptr ? Json::object() : *stored);
    }
    json.set("areas", Json::array({area_json.set("layers", std::move(layers))}));
    return json_text(json);
}

void store_project(const Project& project, Json& map) {
    Json properties = Json::array();
    const Json old = property_list(JsonView(map)["properties"]);
    for (const JsonView property : JsonView(old).items()) {
        if (property["name"].text() != kTilewrightProperty) {
            properties.push(property.json());
        }
    }
    properties.push(property_json(kTilewrightProperty, rest_of_project(project)));
    map.erase("propertytypes").set("properties", std::move(properties));
}

// Gives the user more to paint with in Tiled than what the map already has.
void add_spare_tiles(const Theme& theme, TilesetBuilder& tileset) {
    for (const Terrain& terrain : theme.find_palette(theme.palette).terrains) {
        tileset.terrain(theme.value_of(terrain));
    }
    for (int seat = 1; seat <= kMaxPlayers; ++seat) {
        tileset.layer_value(kStartLayer, seat, "");
    }
    if (theme.palette == kArenaPalette) {
        for (const HintSymbol& hint : kHints) {
            tileset.layer_value(kHintLayer, hint.name, "");
        }
    }
}

// Tells whether a line, or a value other than terrain, that the artwork depicts has been erased.
bool has_erasures(const Area& area) {
    const Area& depicted = area.artwork->depicted;
    const std::set<Line> lines(area.lines.begin(), area.lines.end());
    const auto is_erased = [&](const Line& line) { return !lines.contains(line); };
    const auto has_gaps = [&](const Layer& layer) {
        return std::ranges::any_of(area.grid->tiles(), [&](Tile tile) {
            return layer.code(tile) != Layer::kNone && area.value(layer.name(), tile).empty();
        });
    };
    return std::ranges::any_of(depicted.layers | std::views::drop(1), has_gaps) ||
           std::ranges::any_of(depicted.lines, is_erased);
}

// Adds all but the terrain, in drawing order.
void add_layers(const Area& area, LayerWriter& layers) {
    const auto rank = [](const Layer* layer) {
        return std::ranges::find(kArtLayers, layer->name()) - kArtLayers.begin();
    };
    std::vector<const Layer*> ordered;
    for (const Layer& layer : area.layers | std::views::drop(1)) {
        if (fits_in_tiled_layer(layer)) {
            ordered.push_back(&layer);
        }
    }
    std::ranges::stable_sort(ordered, {}, rank);
    layers.add_lines();
    for (const Layer* layer : ordered) {
        layers.add_values(*layer);
    }
    layers.add_things();
}

Json map_json(const Project& project, const ExportJob& job) {
    const Area& whole = project.only_area("make a Tiled map of");
    const DecodedArtwork* artwork = decoded_artwork(whole);
    assert(artwork != nullptr || !whole.artwork);
    const Geometry geometry = artwork != nullptr ? map_of(*artwork).geometry : new_geometry(whole);
    const Area area = artwork != nullptr ? undepicted_part(whole) : whole;
    Json map = base_map(whole, geometry);
    TilesetBuilder tileset(project, geometry, artwork != nullptr ? map_of(*artwork).free_gid() : 1);
    if (artwork == nullptr) {
        add_spare_tiles(project.theme, tileset);
    } else if (has_erasures(whole)) {
        job.warn("what was erased is still in the map's own layers; erase it in Tiled");
    }
    LayerWriter layers(map, area, geometry, tileset);
    layers.add_terrain(artwork == nullptr);
    add_layers(area, layers);
    if (!tileset.empty()) {
        tileset.add_to(map, job);
    }
    store_project(project, map);
    return unbundle(JsonView(map), [&](const std::string& name, const std::string& url) {
        if (!job.attach) {
            return url;
        }
        // The name came with the project, so it is not to be trusted as a path.
        std::string bytes = read_data_url(url);
        std::string file = image_name(name.substr(0, name.rfind('.')), bytes);
        job.attach(file, std::move(bytes));
        return file;
    });
}

}  // namespace

void write_tmj(const Project& project, const ExportJob& job) {
    const Json map = map_json(project, job);
    if (!job.attach) {
        job.warn(
            "the images are embedded, which Tiled reads only in TMX; -o FILE puts them beside it");
    }
    job.write(json_line(map, job.style));
}

void write_tmx(const Project& project, const ExportJob& job) {
    const Json map = map_json(project, job);
    const std::string xml = xml_text(JsonView(map));
    constexpr std::string_view kReplacement = "\ufffd";
    if (xml.find(kReplacement) != std::string::npos &&
        json_text(map).find(kReplacement) == std::string::npos) {
        job.warn("characters that XML cannot hold become U+FFFD; --to tmj keeps them");
    }
    job.write(xml);
}

}  // namespace tw::tiled
