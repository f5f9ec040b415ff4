#include "formats/tiled/layer_writer.hpp"

#include <algorithm>

#include "formats/tiled/model/fields.hpp"
#include "formats/tiled/names.hpp"
#include "formats/tiled/stored_project.hpp"
#include "project/artwork.hpp"
#include "scene/path.hpp"

namespace tw::tiled {
namespace {

constexpr int kMaxValuesAsObjects = 20'000;
constexpr double kLabelHeight = 0.22;  // In tile sizes.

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

LayerWriter::LayerWriter(MapEditor& editor, const Area& area, const Geometry& geometry,
                         TilesetBuilder& tileset)
    : editor_(editor),
      area_(area),
      geometry_(geometry),
      tileset_(tileset),
      mapping_(area, geometry) {}

void LayerWriter::add_all(bool covers_board) {
    std::vector<const Layer*> ordered;
    for (const Layer& layer : area_.layers | std::views::drop(1)) {
        if (fits_in_tiled_layer(layer)) {
            ordered.push_back(&layer);
        }
    }
    std::ranges::stable_sort(ordered, {}, [](const Layer* layer) {
        return std::ranges::find(kArtLayers, layer->name()) - kArtLayers.begin();
    });
    add_terrain(covers_board);
    add_lines();
    for (const Layer* layer : ordered) {
        add_values(*layer);
    }
    add_things();
}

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
    editor_.add_objects(name + 's', objects);
}

Json LayerWriter::value_object(const Layer& layer, Tile tile, Gid gid) {
    const Box box = geometry_.box(mapping_.cell_of(tile));
    if (layer.name() != kLabelLayer) {
        const Point size{1.0 * geometry_.width, 1.0 * geometry_.height};
        return editor_.new_tile_object(layer.value(tile), layer.name(), gid,
                                       box_at({box.low.x, box.high.y - size.y}, size),
                                       geometry_.usual_anchor());
    }
    const Json text =
        Json::object({{"text", layer.value(tile)},
                      {"pixelsize", std::lround(kLabelHeight * geometry_.tile_size())},
                      {"bold", true},
                      {"halign", "center"},
                      {"valign", "center"}});
    // Tiled cuts a text off at its box, so this one takes in the tiles to both sides.
    const Point side{box.width(), 0};
    return editor_.new_object("", kLabelLayer, box.low - side, box.high - box.low + side * 2)
        .set("text", text);
}

void LayerWriter::add_lines() {
    const auto line_object = [&](const Line& line) {
        const auto [from, to] = line.ends(*area_.grid);
        const Point start = mapping_.to_pixels(from);
        const Json course = property_json(kCourseProperty, name_of(kCourses, line.course));
        const Point step =
            geometry_.from_screen(mapping_.to_pixels(to)) - geometry_.from_screen(start);
        return editor_.new_object("", name_of(kLineKinds, line.kind), start, {})
            .set("properties", Json::array({course}))
            .set("polyline", Json::array({pixel_point({}), pixel_point(step)}));
    };
    std::vector<Line> plain;
    std::ranges::copy_if(area_.lines, std::back_inserter(plain), &Line::is_plain);
    editor_.add_objects("lines", Json::array_of(plain, line_object));
}

void LayerWriter::add_things() {
    const auto thing_object = [&](const Thing& thing) {
        const Point size{thing.size.x * mapping_.scale().x, thing.size.y * mapping_.scale().y};
        return editor_
            .new_tile_object(thing.kind, kThingClass, tileset_.thing(thing),
                             box_around(mapping_.to_pixels(thing.at), size),
                             geometry_.usual_anchor())
            .set("properties", thing_properties(thing));
    };
    editor_.add_objects("things", Json::array_of(area_.things, thing_object));
}

void LayerWriter::add_cells(const Layer& layer, std::span<const Gid> by_code, bool is_visible) {
    std::vector<Gid> gids(geometry_.extent.area());
    for (const Tile tile : area_.grid->tiles()) {
        gids[mapping_.index_of(tile)] = by_code[layer.code(tile)];
    }
    editor_.add_cells(layer.name(), gids, is_visible);
}

}  // namespace tw::tiled
