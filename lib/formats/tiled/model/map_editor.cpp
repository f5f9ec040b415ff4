#include "formats/tiled/model/map_editor.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "formats/tiled/model/fields.hpp"
#include "formats/tiled/model/tree.hpp"
#include "image/data_url.hpp"

namespace tw::tiled {
namespace {

constexpr int kPixelPlaces = 4;

// A larger map would be unwieldy as text.
constexpr std::int64_t kMaxCellsAsText = 500'000;

void for_each_layer(JsonView parent, const std::function<void(JsonView)>& visit) {
    for (const JsonView layer : parent.items_of("layers")) {
        visit(layer);
        for_each_layer(layer, visit);
    }
}

int id_after(JsonView owner) {
    return integer_of(owner, "id", 0, kTileIdMask) + 1;
}

std::vector<Gid> cells_within(const Rect& part, const Rect& extent, std::span<const Gid> gids) {
    std::vector<Gid> cells;
    part.for_each([&](Coord cell) { cells.push_back(gids[extent.index(cell)]); });
    return cells;
}

std::int64_t count_filled(std::span<const Gid> gids) {
    return std::ssize(gids) - std::ranges::count(gids, kEmptyCell);
}

}  // namespace

Json empty_map(const Geometry& geometry) {
    Json map = Json::object({{"type", "map"}, {"version", "1.8"}});
    write_geometry(geometry, map);
    map.set("nextlayerid", 1).set("nextobjectid", 1);
    for (const std::string_view key : {"properties", "tilesets", "layers"}) {
        map.set(key, Json::array());
    }
    return map;
}

Json pixel_number(double pixels) {
    const double rounded = round_decimal(pixels, kPixelPlaces);
    return rounded == std::trunc(rounded) ? Json(static_cast<std::int64_t>(rounded)) : rounded;
}

Json pixel_point(Point point) {
    return Json::object({{"x", pixel_number(point.x)}, {"y", pixel_number(point.y)}});
}

MapEditor::MapEditor(Json bundled, const Geometry& geometry)
    : map_(std::move(bundled)),
      geometry_(geometry),
      next_layer_id_(std::max(1, integer_of(JsonView(map_), "nextlayerid", 0, kTileIdMask))),
      next_object_id_(std::max(1, integer_of(JsonView(map_), "nextobjectid", 0, kTileIdMask))) {
    if (geometry.extent.area() > kMaxCellsAsText) {
        encoding_ = Json::object({{"encoding", "base64"}, {"compression", "zlib"}});
    }
    for_each_layer(JsonView(map_), [&](JsonView layer) {
        next_layer_id_ = std::max(next_layer_id_, id_after(layer));
        for (const JsonView object : layer.items_of("objects")) {
            next_object_id_ = std::max(next_object_id_, id_after(object));
        }
        if (layer.text_of("type") == "tilelayer") {
            encoding_ = Json::object({{"encoding", layer.text_of("encoding", "csv")}});
            if (const std::optional<JsonView> compression = layer.find("compression")) {
                encoding_.set("compression", compression->json());
            }
        }
    });
}

void MapEditor::change_layer(std::size_t number, const std::function<void(Json&)>& change) {
    std::size_t next = 0;
    const std::function<Json(JsonView)> changed = [&](JsonView layer) {
        Json copy = layer.json();
        if (layer.text_of("type") == "group") {
            copy.set_unless_empty("layers",
                                  Json::array_of(layer.items_of("layers"), std::cref(changed)));
        } else if (next++ == number) {
            change(copy);
        }
        return copy;
    };
    map_.set("layers", Json::array_of(JsonView(map_).items_of("layers"), std::cref(changed)));
}

void MapEditor::store_cells(Json& layer, std::span<const Gid> gids) const {
    const Rect& extent = geometry_.extent;
    const JsonView old(layer);
    if (!geometry_.is_infinite || old.find("data")) {
        layer.set("data", gids_text(gids, extent.width(), old));
        layer.set("width", extent.width()).set("height", extent.height());
        return;
    }
    std::int64_t held = 0;
    const auto refilled = [&](Json chunk) {
        const Rect part = read_chunk_extent(JsonView(chunk));
        const std::vector<Gid> cells = cells_within(part, extent, gids);
        held += count_filled(cells);
        return chunk.set("data", gids_text(cells, part.width(), old));
    };
    Json chunks = Json::array_of(old.items_of("chunks"),
                                 [&](JsonView chunk) { return refilled(chunk.json()); });
    if (held != count_filled(gids)) {
        chunks = Json::array({refilled(Json::object({{"x", extent.low.x},
                                                     {"y", extent.low.y},
                                                     {"width", extent.width()},
                                                     {"height", extent.height()}}))});
    }
    layer.set("chunks", std::move(chunks));
}

void MapEditor::set_cells(std::size_t layer, std::span<const Gid> gids) {
    change_layer(layer, [&](Json& json) { store_cells(json, gids); });
}

void MapEditor::change_objects(std::size_t layer,
                               const std::function<void(Json&, std::size_t)>& change) {
    change_layer(layer, [&](Json& json) {
        std::size_t index = 0;
        json.set("objects", Json::array_of(JsonView(json).items_of("objects"), [&](JsonView old) {
                     Json object = old.json();
                     change(object, index++);
                     return object;
                 }));
    });
}

void MapEditor::remove_objects(std::size_t layer, const std::set<std::size_t>& indices) {
    change_layer(layer, [&](Json& json) {
        Json kept = Json::array();
        std::size_t index = 0;
        for (const JsonView object : JsonView(json).items_of("objects")) {
            if (!indices.contains(index++)) {
                kept.push(object.json());
            }
        }
        json.set("objects", std::move(kept));
    });
}

void MapEditor::clear() {
    const Rect& extent = geometry_.extent;
    map_.set("width", extent.width()).set("height", extent.height()).set("infinite", false);
    if (geometry_.stagger != Stagger::None) {
        map_.set("staggerindex", geometry_.shifts_even ? "even" : "odd");
    }
    const std::vector<Gid> nothing(extent.area());
    const auto clear_layer = [&](Json& part, std::string_view key) {
        if (key == "chunks") {
            return;
        }
        if (part.find("objects") != nullptr) {
            part.set("objects", Json::array());
        } else if (part.find("data") != nullptr || part.find("chunks") != nullptr) {
            store_cells(part.erase("chunks").erase("startx").erase("starty"), nothing);
        }
    };
    if (const Json* layers = map_.find("layers")) {
        map_.set("layers", with_parts_changed(*layers, clear_layer));
    }
}

void MapEditor::add_cells(std::string_view name, std::span<const Gid> gids, bool is_visible) {
    Json layer = encoding_;
    layer.set("visible", is_visible);
    layer.set("width", geometry_.extent.width()).set("height", geometry_.extent.height());
    store_cells(layer, gids);
    add_layer(name, "tilelayer", layer);
}

void MapEditor::add_objects(std::string_view name, const Json& objects) {
    if (objects.empty()) {
        return;
    }
    bool has_joined = false;
    const auto joined = [&](JsonView layer) {
        if (has_joined || layer.text_of("type") != "objectgroup" || layer.text_of("name") != name ||
            pixels_of(layer, "offsetx") != 0 || pixels_of(layer, "offsety") != 0) {
            return layer.json();
        }
        has_joined = true;
        Json all = Json::array_of(layer.items_of("objects"), std::mem_fn(&JsonView::json));
        for (const JsonView object : JsonView(objects).items()) {
            all.push(object.json());
        }
        return Json(Json(layer.json()).set("objects", std::move(all)));
    };
    map_.set("layers", Json::array_of(JsonView(map_).items_of("layers"), joined));
    if (!has_joined) {
        add_layer(name, "objectgroup",
                  Json::object({{"draworder", "index"}, {"objects", objects}}));
    }
}

void MapEditor::add_layer(std::string_view name, std::string_view type, const Json& members) {
    Json layer = Json::object({{"id", next_layer_id_++},
                               {"name", name},
                               {"type", type},
                               {"visible", true},
                               {"opacity", 1},
                               {"x", 0},
                               {"y", 0}});
    for (const auto& [key, value] : JsonView(members).members()) {
        layer.set(key, value.json());
    }
    map_.set("nextlayerid", next_layer_id_);
    append("layers", std::move(layer));
}

Json MapEditor::new_object(std::string_view name, std::string_view type, Point at, Point size) {
    const Point place = geometry_.from_screen(at);
    map_.set("nextobjectid", next_object_id_ + 1);
    return Json::object({{"id", next_object_id_++},
                         {"name", name},
                         {"type", type},
                         {"x", pixel_number(place.x)},
                         {"y", pixel_number(place.y)},
                         {"width", pixel_number(size.x)},
                         {"height", pixel_number(size.y)},
                         {"rotation", 0},
                         {"visible", true}});
}

Json MapEditor::new_tile_object(std::string_view name, std::string_view type, Gid gid,
                                const Box& box, Point anchor) {
    const Point size = box.high - box.low;
    return new_object(name, type, box.low + Point{anchor.x * size.x, anchor.y * size.y}, size)
        .set("gid", gid);
}

void MapEditor::append(std::string_view key, Json item) {
    Json list = Json::array_of(JsonView(map_).items_of(key), std::mem_fn(&JsonView::json));
    list.push(std::move(item));
    map_.set(key, std::move(list));
}

void MapEditor::add_tileset(Json tileset) {
    append("tilesets", std::move(tileset));
}

void MapEditor::add_image(const std::string& path, std::string_view bytes) {
    map_.set("images", JsonView(map_).object_of("images").set(path, make_data_url(bytes)));
}

void MapEditor::set_property(std::string_view name, const std::string& text) {
    set_property_of(map_, name, text);
}

void set_property_of(Json& owner, std::string_view name, Json value) {
    const std::optional<JsonView> stored = JsonView(owner).find("properties");
    const Json old = stored ? property_list(*stored) : Json::array();
    Json properties = Json::array();
    for (const JsonView property : JsonView(old).items()) {
        if (property["name"].text() != name) {
            properties.push(property.json());
        }
    }
    properties.push(property_json(name, std::move(value)));
    owner.erase("propertytypes").set("properties", std::move(properties));
}

}  // namespace tw::tiled
