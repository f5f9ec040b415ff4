#include "formats/tiled/layer_writer.hpp"

#include <algorithm>

#include "formats/tiled/model/fields.hpp"
#include "formats/tiled/names.hpp"
#include "project/artwork.hpp"

namespace tw::tiled {
namespace {

constexpr std::size_t kMaxValuesAsTiles = 256;
constexpr int kMaxValuesAsObjects = 20'000;
constexpr int kObjectPlaces = 4;
constexpr double kLabelHeight = 0.22;  // In tile sizes.

Json pixel_number(double pixels) {
    const double rounded = round_decimal(pixels, kObjectPlaces);
    return rounded == std::trunc(rounded) ? Json(static_cast<std::int64_t>(rounded)) : rounded;
}

Json pixel_point(Point point) {
    return Json::object({{"x", pixel_number(point.x)}, {"y", pixel_number(point.y)}});
}

Json thing_properties(const Thing& thing) {
    const Json json = thing_json(thing).erase("at").erase("size");
    return Json::array_of(JsonView(json).members(), [](const JsonView::Member& member) {
        const Json& value = member.value.json();
        const bool is_plain =
            value.get_if<std::int64_t>() != nullptr || value.get_if<std::string>() != nullptr;
        return is_plain ? property_json(member.key, value)
                        : property_json(member.key + std::string(kJsonSuffix), json_text(value));
    });
}

}  // namespace

bool fits_in_tiled_layer(const Layer& layer) {
    return layer.name() == kTerrainLayer ||
           layer.values().size() <=
               (layer.name() == kLabelLayer ? kMaxValuesAsObjects : kMaxValuesAsTiles);
}

LayerWriter::LayerWriter(Json& map, const Area& area, const Geometry& geometry,
                         TilesetBuilder& tileset)
    : map_(map), area_(area), geometry_(geometry), tileset_(tileset), mapping_(area, geometry) {}

void LayerWriter::add_terrain(bool covers_board) {
    const Layer& terrain = area_.terrain();
    const std::vector<int> counts = terrain.counts();
    std::vector<Gid> gids(counts.size());
    for (std::size_t code = covers_board ? 0 : 1; code < counts.size(); ++code) {
        gids[code] = counts[code] > 0 ? tileset_.terrain(terrain.values()[code]) : kEmptyCell;
    }
    if (covers_board || terrain.has_values()) {
        add_cells(terrain, gids, true);
    }
}

// Returns a gid for each of the layer's codes.
std::vector<Gid> LayerWriter::value_gids(const Layer& layer) {
    std::vector<Gid> gids(layer.values().size());
    for (const Tile tile : area_.grid->tiles()) {
        const Layer::Code code = layer.code(tile);
        if (code != Layer::kNone && gids[code] == kEmptyCell) {
            gids[code] = tileset_.layer_value(layer.name(), layer.exported_json(code),
                                              area_.terrain().value(tile));
        }
    }
    return gids;
}

void LayerWriter::add_values(const Layer& layer) {
    const std::string& name = layer.name();
    const int count = area_.grid->size() - layer.counts()[Layer::kNone];
    if (count == 0) {
        return;
    }
    const bool is_object_layer = name == kStartLayer || name == kObjectLayer;
    const std::vector<Gid> gids =
        name == kLabelLayer ? std::vector<Gid>(layer.values().size()) : value_gids(layer);
    if (name != kLabelLayer && (!is_object_layer || count > kMaxValuesAsObjects)) {
        add_cells(layer, gids, std::ranges::count(kArtLayers, name) > 0 || shades_ground(name));
        return;
    }
    Json objects = Json::array();
    for (const Tile tile : area_.grid->tiles()) {
        if (layer.code(tile) != Layer::kNone) {
            objects.push(value_object(layer, tile, gids[layer.code(tile)]));
        }
    }
    add_objects(name + 's', std::move(objects));
}

Json LayerWriter::value_object(const Layer& layer, Tile tile, Gid gid) {
    const Box box = geometry_.box(mapping_.cell_of(tile));
    if (layer.name() != kLabelLayer) {
        return new_object(layer.value(tile), layer.name(), {box.low.x, box.high.y},
                          {1.0 * geometry_.width, 1.0 * geometry_.height})
            .set("gid", gid);
    }
    const Json text =
        Json::object({{"text", layer.value(tile)},
                      {"pixelsize", std::lround(kLabelHeight * geometry_.tile_size())},
                      {"bold", true},
                      {"halign", "center"},
                      {"valign", "center"}});
    // Tiled cuts a text off at its box, so this one takes in the tiles to both sides.
    const Point side{box.width(), 0};
    return new_object("", kLabelLayer, box.low - side, box.high - box.low + side * 2)
        .set("text", text);
}

void LayerWriter::add_lines() {
    const auto line_object = [&](const Line& line) {
        const auto [from, to] = line.ends(*area_.grid);
        const Point start = mapping_.to_pixels(from);
        const Json course = property_json(kCourseProperty, name_of(kCourses, line.course));
        return new_object("", name_of(kLineKinds, line.kind), start, {})
            .set("properties", Json::array({course}))
            .set("polyline",
                 Json::array({pixel_point({}), pixel_point(mapping_.to_pixels(to) - start)}));
    };
    add_objects("lines", Json::array_of(area_.lines, line_object));
}

void LayerWriter::add_things() {
    const auto thing_object = [&](const Thing& thing) {
        const Point size{thing.size.x * mapping_.scale().x, thing.size.y * mapping_.scale().y};
        const Point bottom_left = mapping_.to_pixels(thing.at) + Point{-size.x, size.y} * 0.5;
        return new_object(thing.kind, kThingClass, bottom_left, size)
            .set("gid", tileset_.thing(thing))
            .set("properties", thing_properties(thing));
    };
    add_objects("things", Json::array_of(area_.things, thing_object));
}

void LayerWriter::add_cells(const Layer& layer, std::span<const Gid> by_code, bool is_visible) {
    const Rect& extent = geometry_.extent;
    std::vector<Gid> gids(extent.area());
    for (const Tile tile : area_.grid->tiles()) {
        gids[extent.index(mapping_.cell_of(tile))] = by_code[layer.code(tile)];
    }
    Json json = Json::object({{"width", extent.width()}, {"height", extent.height()}});
    json.set("data", gids_json(gids, GidEncoding::Zlib));
    if (flag_of(JsonView(map_), "infinite", false)) {
        const Json chunk = Json(json).set("x", extent.low.x).set("y", extent.low.y);
        json.erase("data").set("chunks", Json::array({chunk}));
    }
    declare_encoding(json, GidEncoding::Zlib);
    add_layer(layer.name(), "tilelayer", is_visible, json);
}

void LayerWriter::add_objects(std::string_view name, Json objects) {
    if (!objects.empty()) {
        Json layer = Json::object({{"draworder", "index"}});
        layer.set("objects", std::move(objects));
        add_layer(name, "objectgroup", true, layer);
    }
}

void LayerWriter::add_layer(std::string_view name, std::string_view type, bool is_visible,
                            const Json& layer) {
    Json whole = Json::object({{"id", take_id("nextlayerid")},
                               {"name", name},
                               {"type", type},
                               {"visible", is_visible},
                               {"opacity", 1},
                               {"x", 0},
                               {"y", 0}});
    for (const auto& [key, value] : JsonView(layer).members()) {
        whole.set(key, value.json());
    }
    map_.set("layers", Json(*map_.find("layers")).push(std::move(whole)));
}

Json LayerWriter::new_object(std::string_view name, std::string_view type, Point at, Point size) {
    return Json::object({{"id", take_id("nextobjectid")},
                         {"name", name},
                         {"type", type},
                         {"x", pixel_number(at.x)},
                         {"y", pixel_number(at.y)},
                         {"width", pixel_number(size.x)},
                         {"height", pixel_number(size.y)},
                         {"rotation", 0},
                         {"visible", true}});
}

int LayerWriter::take_id(std::string_view counter) {
    const int id = std::max(1, integer_of(JsonView(map_), counter, 0, kTileIdMask));
    map_.set(counter, id + 1);
    return id;
}

}  // namespace tw::tiled
