#include "formats/tiled/writer.hpp"

#include <algorithm>

#include "board/typed_map.hpp"
#include "formats/tiled/layers.hpp"
#include "formats/tiled/model/gather.hpp"
#include "formats/tiled/model/scatter.hpp"
#include "formats/tiled/model/xml.hpp"
#include "formats/tiled/names.hpp"
#include "image/data_url.hpp"
#include "json/writer.hpp"
#include "project/artwork.hpp"
#include "project/measures.hpp"
#include "project/project_json.hpp"

namespace tw {
namespace {

constexpr int kSquarePixels = 64;

// Even numbers, since Tiled halves them, that come within a thousandth of a regular hexagon.
constexpr int kPixelsAcrossFlats = 52;
constexpr int kPixelsAcrossPoints = 60;
constexpr int kHexagonSidePixels = 30;

tiled::Geometry new_geometry(const Area& area) {
    tiled::Geometry geometry = tiled_cells(area);
    geometry.pushes_even = geometry.is_pushed(geometry.block.first);
    geometry.block.first = {};
    if (geometry.stagger == tiled::Stagger::None) {
        geometry.width = kSquarePixels;
        geometry.height = kSquarePixels;
        return geometry;
    }
    const bool is_pointy = geometry.stagger == tiled::Stagger::Rows;
    geometry.width = is_pointy ? kPixelsAcrossFlats : kPixelsAcrossPoints;
    geometry.height = is_pointy ? kPixelsAcrossPoints : kPixelsAcrossFlats;
    geometry.side = kHexagonSidePixels;
    return geometry;
}

// The area's artwork, or else an empty map.
Json base_map(const Area& area, const tiled::Geometry& geometry) {
    Json map = Json::object({{"type", "map"}, {"version", "1.8"}});
    tiled::write_geometry(geometry, map);
    map = area.artwork ? area.artwork->gathered : map;
    for (const std::string_view key : {"nextlayerid", "nextobjectid"}) {
        map.set(key, std::max(1, tiled::integer_of(JsonView(map), key, 0, tiled::kTileNumber)));
    }
    for (const std::string_view key : {"properties", "tilesets", "layers", "images"}) {
        if (!JsonView(map).find(key)) {
            map.set(key, key == "images" ? Json::object() : Json::array());
        }
    }
    return map;
}

// Without what the map's layers hold. The empty layers stay, to keep their order.
std::string rest_of_project(Project project) {
    if (const std::string measured = measured_state(project); !measured.empty()) {
        project.measures.set(kMeasuredKey, measured);
    }
    Area& area = project.areas.front();
    area.artwork = nullptr;
    area.lines.clear();
    area.things.clear();
    for (Layer& layer : area.layers) {
        if (suits_tiled(layer)) {
            layer.clear();
        }
    }
    Json json = project_json(project);
    Json area_json = JsonView(json)["areas"].items().front().json();
    Json layers = Json::object();
    for (const Layer& layer : area.layers) {
        const Json* stored = area_json.find("layers")->find(layer.name());
        layers.set(layer.name(),
                   suits_tiled(layer) || stored == nullptr ? Json::object() : *stored);
    }
    json.set("areas", Json::array({area_json.set("layers", std::move(layers))}));
    return json_text(json);
}

void store_project(const Project& project, Json& map) {
    Json properties = Json::array();
    const JsonView old = JsonView(map)["properties"];
    if (old.json().get_if<Json::Array>() == nullptr) {
        for (const auto& [name, value] : old.members()) {
            properties.push(tiled::property_json(name, value.json()));
        }
    } else {
        for (const JsonView property : old.items()) {
            if (property["name"].text() != kOurProperty) {
                properties.push(property.json());
            }
        }
    }
    properties.push(tiled::property_json(kOurProperty, rest_of_project(project)));
    map.erase("propertytypes").set("properties", std::move(properties));
}

// So that there is more to paint with than what the map already has.
void add_spare_tiles(const Theme& theme, TiledSheet& sheet) {
    for (const Terrain& terrain : theme.find_palette(theme.palette).terrains) {
        sheet.terrain(theme.value_of(terrain));
    }
    for (int seat = 1; seat <= kMaxPlayers; ++seat) {
        sheet.mark(kStartLayer, seat, "");
    }
    if (theme.palette == kArenaPalette) {
        for (const HintSymbol& hint : kHints) {
            sheet.mark(kHintLayer, hint.name, "");
        }
    }
}

// In the order that they are drawn in.
void add_layers(const Area& area, TiledLayers& layers) {
    const auto rank = [](const Layer* layer) {
        return std::ranges::find(kPicturedLayers, layer->name()) - kPicturedLayers.begin();
    };
    std::vector<const Layer*> ordered;
    for (const Layer& layer : area.layers | std::views::drop(1)) {
        if (suits_tiled(layer)) {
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

Json tiled_json(const Project& project, const ExportJob& job) {
    const Area& whole = project.only_area("make a Tiled map of");
    const Artwork* artwork = whole.artwork.get();
    const tiled::Geometry geometry =
        artwork != nullptr ? artwork->map.geometry : new_geometry(whole);
    const Area area = artwork != nullptr ? unshown_part(whole) : whole;
    Json map = base_map(whole, geometry);
    TiledSheet sheet(project, geometry, artwork != nullptr ? artwork->map.free_gid() : 1);
    if (artwork == nullptr) {
        add_spare_tiles(project.theme, sheet);
    } else if (has_lost_marks(whole)) {
        job.warn("what was erased is still in the map's own layers; erase it in Tiled");
    }
    TiledLayers layers(map, area, geometry, sheet);
    layers.add_terrain(artwork == nullptr);
    add_layers(area, layers);
    if (!sheet.empty()) {
        sheet.add_to(map, job);
    }
    store_project(project, map);
    return tiled::scatter(JsonView(map), [&](const std::string& name, const std::string& url) {
        if (!job.attach) {
            return url;
        }
        // The name came with the project, so it is not to be trusted as a path.
        std::string bytes = read_data_url(url);
        std::string file = tiled::image_name(name.substr(0, name.rfind('.')), bytes);
        job.attach(file, std::move(bytes));
        return file;
    });
}

}  // namespace

void write_tmj(const Project& project, const ExportJob& job) {
    const Json map = tiled_json(project, job);
    if (!job.attach) {
        job.warn(
            "the images are embedded, which Tiled reads only in TMX; -o FILE puts them beside it");
    }
    job.write(json_line(map, job.style));
}

void write_tmx(const Project& project, const ExportJob& job) {
    const Json map = tiled_json(project, job);
    const std::string xml = tiled::xml_text(JsonView(map));
    constexpr std::string_view kReplacement = "\ufffd";
    if (xml.find(kReplacement) != std::string::npos &&
        json_text(map).find(kReplacement) == std::string::npos) {
        job.warn("characters that XML cannot hold become U+FFFD; --to tmj keeps them");
    }
    job.write(xml);
}

}  // namespace tw
