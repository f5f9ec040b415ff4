#include "formats/tiled/layers.hpp"

#include <algorithm>

#include "formats/tiled/names.hpp"
#include "project/artwork.hpp"

namespace tw {
namespace {

using tiled::Gid;

constexpr std::size_t kMostValuesAsTiles = 256;
constexpr int kMostMarksAsObjects = 20'000;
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
        return is_plain
                   ? tiled::property_json(member.key, value)
                   : tiled::property_json(member.key + std::string(kJsonSuffix), json_text(value));
    });
}

}  // namespace

bool suits_tiled(const Layer& layer) {
    return layer.name() == kTerrainLayer ||
           layer.values().size() <=
               (layer.name() == kLabelLayer ? kMostMarksAsObjects : kMostValuesAsTiles);
}

TiledLayers::TiledLayers(Json& map, const Area& area, const tiled::Geometry& geometry,
                         TiledSheet& sheet)
    : map_(map), area_(area), geometry_(geometry), sheet_(sheet), frame_(area, geometry) {}

void TiledLayers::add_terrain(bool covers_board) {
    const Layer& terrain = area_.terrain();
    const std::vector<int> counts = terrain.counts();
    std::vector<Gid> gids(counts.size());
    for (std::size_t code = covers_board ? 0 : 1; code < counts.size(); ++code) {
        gids[code] = counts[code] > 0 ? sheet_.terrain(terrain.values()[code]) : tiled::kEmptyCell;
    }
    if (covers_board || terrain.has_values()) {
        add_cells(terrain, gids, true);
    }
}

// By code.
std::vector<Gid> TiledLayers::mark_gids(const Layer& layer) {
    std::vector<Gid> gids(layer.values().size());
    for (const Tile tile : area_.grid->tiles()) {
        const Layer::Code code = layer.code(tile);
        if (code != Layer::kNone && gids[code] == tiled::kEmptyCell) {
            gids[code] =
                sheet_.mark(layer.name(), layer.exported_json(code), area_.terrain().value(tile));
        }
    }
    return gids;
}

void TiledLayers::add_values(const Layer& layer) {
    const std::string& name = layer.name();
    const int count = area_.grid->size() - layer.counts()[Layer::kNone];
    if (count == 0) {
        return;
    }
    const bool stands = name == kStartLayer || name == kObjectLayer;
    const std::vector<Gid> gids =
        name == kLabelLayer ? std::vector<Gid>(layer.values().size()) : mark_gids(layer);
    if (name != kLabelLayer && (!stands || count > kMostMarksAsObjects)) {
        add_cells(layer, gids,
                  std::ranges::count(kPicturedLayers, name) > 0 || shades_ground(name));
        return;
    }
    Json objects = Json::array();
    for (const Tile tile : area_.grid->tiles()) {
        if (layer.code(tile) != Layer::kNone) {
            objects.push(mark_object(layer, tile, gids[layer.code(tile)]));
        }
    }
    add_objects(name + 's', std::move(objects));
}

Json TiledLayers::mark_object(const Layer& layer, Tile tile, Gid gid) {
    const Box box = geometry_.box(frame_.cell_of(tile));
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

void TiledLayers::add_lines() {
    add_objects("lines", Json::array_of(area_.lines, [&](const Line& line) {
                    const auto [from, to] = line.ends(*area_.grid);
                    const Point start = frame_.to_pixels(from);
                    const Json course =
                        tiled::property_json(kCourseProperty, name_of(kCourses, line.course));
                    return new_object("", name_of(kLineKinds, line.kind), start, {})
                        .set("properties", Json::array({course}))
                        .set("polyline", Json::array({pixel_point({}),
                                                      pixel_point(frame_.to_pixels(to) - start)}));
                }));
}

void TiledLayers::add_things() {
    add_objects("things", Json::array_of(area_.things, [&](const Thing& thing) {
                    const Point size{thing.size.x * frame_.scale().x,
                                     thing.size.y * frame_.scale().y};
                    const Point foot = frame_.to_pixels(thing.at) + Point{-size.x, size.y} * 0.5;
                    return new_object(thing.kind, kThingClass, foot, size)
                        .set("gid", sheet_.thing(thing))
                        .set("properties", thing_properties(thing));
                }));
}

void TiledLayers::add_cells(const Layer& layer, std::span<const Gid> by_code, bool is_visible) {
    const tiled::Block& block = geometry_.block;
    std::vector<Gid> gids(block.size());
    for (const Tile tile : area_.grid->tiles()) {
        gids[block.index(frame_.cell_of(tile))] = by_code[layer.code(tile)];
    }
    Json json = Json::object({{"width", block.columns}, {"height", block.rows}});
    json.set("data", tiled::gids_json(gids, tiled::Packing::Zlib));
    if (tiled::flag_of(JsonView(map_), "infinite", false)) {
        const Json chunk = Json(json).set("x", block.first.column).set("y", block.first.row);
        json.erase("data").set("chunks", Json::array({chunk}));
    }
    tiled::declare_packing(json, tiled::Packing::Zlib);
    add_layer(layer.name(), "tilelayer", is_visible, json);
}

void TiledLayers::add_objects(std::string_view name, Json objects) {
    if (!objects.empty()) {
        Json layer = Json::object({{"draworder", "index"}});
        layer.set("objects", std::move(objects));
        add_layer(name, "objectgroup", true, layer);
    }
}

void TiledLayers::add_layer(std::string_view name, std::string_view type, bool is_visible,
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

Json TiledLayers::new_object(std::string_view name, std::string_view type, Point at, Point size) {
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

int TiledLayers::take_id(std::string_view counter) {
    const int id = std::max(1, tiled::integer_of(JsonView(map_), counter, 0, tiled::kTileNumber));
    map_.set(counter, id + 1);
    return id;
}

}  // namespace tw
