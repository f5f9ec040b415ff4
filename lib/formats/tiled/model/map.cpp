#include "formats/tiled/model/map.hpp"

#include <algorithm>
#include <numbers>
#include <tuple>
#include <unordered_set>

#include "formats/tiled/model/limits.hpp"
#include "image/pixel.hpp"

namespace tw::tiled {
namespace {

constexpr double kDegreesInPi = 180;
constexpr double kMaxDegrees = 1e6;

// Each says whether cells are drawn leftwards, and whether upwards.
constexpr NameTable<std::pair<bool, bool>, 4> kRenderOrders = {{{"right-down", {false, false}},
                                                                {"right-up", {false, true}},
                                                                {"left-down", {true, false}},
                                                                {"left-up", {true, true}}}};

Appearance read_appearance(JsonView layer, const Appearance& group) {
    const std::optional<JsonView> opacity = layer.find("opacity");
    const std::string mode = layer.text_of("mode", "normal");
    return {group.visible && flag_of(layer, "visible", true),
            group.opacity * (opacity ? opacity->number(0, 1) : 1),
            multiply_colors(group.tint, color_of(layer, "tintcolor").value_or(kWhite)),
            group.offset + Point{pixels_of(layer, "offsetx"), pixels_of(layer, "offsety")},
            mode == "normal" ? group.blend_mode : mode};
}

void read_shape(JsonView json, Object& object) {
    if (const std::optional<JsonView> gid = json.find("gid")) {
        object.shape = ObjectShape::Tile;
        object.gid = static_cast<Gid>(gid->long_integer(1, std::numeric_limits<Gid>::max()));
    } else if (const std::optional<JsonView> text = json.find("text")) {
        object.shape = ObjectShape::Text;
        object.text = text->text_of("text");
    } else if (const std::optional<JsonView> points = json.find("polyline")) {
        object.shape = ObjectShape::Polyline;
        for (const JsonView point : points->items()) {
            object.points.push_back({pixels_of(point, "x"), pixels_of(point, "y")});
        }
    }
}

// Appends a map's layers to it, flattening their groups and checking every gid.
class LayerReader {
public:
    LayerReader(Map& map, ImageStore& images) : map_(map), images_(images) {}

    void read_layers(JsonView parent, const Appearance& group) {
        for (const JsonView json : parent.items_of("layers")) {
            const Appearance appearance = read_appearance(json, group);
            if (json["type"].text() == "group") {
                read_layers(json, appearance);
                continue;
            }
            MapLayer layer{json.text_of("name"), appearance};
            at_place(fmt::format("layer {}", quote(layer.name)), [&] { read(json, layer); });
            map_.layers.push_back(std::move(layer));
        }
    }

private:
    void read(JsonView json, MapLayer& layer) {
        const std::string& type = json["type"].text();
        if (type == "tilelayer") {
            layer.content = read_cells(json);
        } else if (type == "objectgroup") {
            layer.content = read_objects(json);
        } else if (type == "imagelayer") {
            layer.content = read_image_layer(json);
        } else {
            json["type"].refuse(fmt::format("layers of type {} are not supported", quote(type)));
        }
    }

    TileLayer read_cells(JsonView json) {
        const Rect& extent = map_.geometry.extent;
        cells_ += extent.area();
        check_cell_count(cells_);
        TileLayer cells{json.find("data") ? read_gids(json["data"], json, extent.area())
                                          : read_chunks(json)};
        Gid last = kEmptyCell;
        for (std::size_t index = 0; index < cells.gids.size(); ++index) {
            const Gid gid = cells.gids[index] & kTileIdMask;
            if (gid != last && gid != kEmptyCell && checked_.insert(gid).second) {
                const auto step = static_cast<int>(index);
                at_place(fmt::format("column {}, row {}", extent.low.x + step % extent.width(),
                                     extent.low.y + step / extent.width()),
                         [&] { map_.tile(gid); });
            }
            last = gid;
        }
        return cells;
    }

    std::vector<Gid> read_chunks(JsonView json) const {
        const Rect& extent = map_.geometry.extent;
        std::vector<Gid> gids(extent.area());
        std::int64_t covered = 0;
        for (const JsonView chunk : json.items_of("chunks")) {
            const Rect part = read_chunk_extent(chunk);
            covered += part.area();
            if (!extent.contains(part) || covered > extent.area()) {
                chunk.refuse("the chunk lies outside the map, or over another");
            }
            const std::vector<Gid> own = read_gids(chunk["data"], json, part.area());
            for (Coord cell = part.low; cell.y <= part.high.y; ++cell.y) {
                std::copy_n(&own[part.index(cell)], part.width(), &gids[extent.index(cell)]);
            }
        }
        return gids;
    }

    Object read_object(JsonView json) const {
        const std::optional<JsonView> rotation = json.find("rotation");
        Object object{.name = json.text_of("name"),
                      .type = class_of(json),
                      .at = {pixels_of(json, "x"), pixels_of(json, "y")},
                      .size = {pixels_of(json, "width"), pixels_of(json, "height")},
                      .rotation = rotation ? rotation->number(-kMaxDegrees, kMaxDegrees) : 0,
                      .visible = flag_of(json, "visible", true),
                      .properties = read_properties(json)};
        read_shape(json, object);
        if (object.shape == ObjectShape::Tile) {
            const MapTile tile = json["gid"].locate([&] { return map_.tile(object.gid); });
            object.type = object.type.empty() ? tile.info.type : object.type;
            object.size = {object.size.x > 0 ? object.size.x : tile.art.width,
                           object.size.y > 0 ? object.size.y : tile.art.height};
        }
        return object;
    }

    ObjectLayer read_objects(JsonView json) const {
        ObjectLayer objects;
        for (const JsonView object : json.items_of("objects")) {
            objects.list.push_back(read_object(object));
        }
        if (json.text_of("draworder") != "index") {
            std::ranges::stable_sort(objects.list, {},
                                     [](const Object& object) { return object.at.y; });
        }
        return objects;
    }

    ImageLayer read_image_layer(JsonView json) {
        ImageLayer image_layer{
            {}, flag_of(json, "repeatx", false), flag_of(json, "repeaty", false)};
        if (!json.text_of("image").empty()) {
            image_layer.art = images_.image_of(json);
        }
        return image_layer;
    }

    Map& map_;
    ImageStore& images_;
    std::int64_t cells_ = 0;
    std::unordered_set<Gid> checked_;
};

}  // namespace

Map::Map(JsonView bundled)
    : geometry(read_geometry(bundled)), properties(read_properties(bundled)) {
    const std::optional<JsonView> named_order = bundled.find("renderorder");
    if (named_order && geometry.stagger == Stagger::None) {
        std::tie(leftwards, upwards) = named_order->choice(kRenderOrders, "render order");
    }
    ImageStore images(bundled);
    for (const JsonView json : bundled.items_of("tilesets")) {
        at_place(fmt::format("tileset {}", quote(json.text_of("name"))),
                 [&] { tilesets.emplace_back(json, images); });
    }
    std::ranges::stable_sort(tilesets, {}, &Tileset::first_gid);
    LayerReader(*this, images).read_layers(bundled, {});
}

MapTile Map::tile(Gid gid) const {
    gid &= kTileIdMask;
    const auto after = std::ranges::upper_bound(tilesets, gid, {}, &Tileset::first_gid);
    if (after == tilesets.begin()) {
        fail("no tileset has the gid {}", gid);
    }
    const Tileset& tileset = *(after - 1);
    const Gid number = gid - tileset.first_gid;
    const TileInfo& info = tileset.info(number);
    std::optional<ImageRegion> art = tileset.art(info.first_frame.value_or(number));
    if (!art) {
        fail("the gid {} asks for tile {}, which the tileset {} does not have", gid,
             info.first_frame.value_or(number), quote(tileset.name));
    }
    return {tileset, info, std::move(*art)};
}

Gid Map::free_gid() const {
    return tilesets.empty() ? 1 : tilesets.back().first_gid + std::max(tilesets.back().size(), 1U);
}

Point Map::middle_of(const Object& object) const {
    const Point anchor =
        object.shape == ObjectShape::Tile ? tile(object.gid).tileset.anchor : Point{};
    const Point offset{(0.5 - anchor.x) * object.size.x, (0.5 - anchor.y) * object.size.y};
    return object.at + rotated(offset, object.rotation);
}

Point rotated(Point point, double degrees) {
    constexpr int kPlaces = 12;
    if (degrees == 0) {
        return point;
    }
    const double cosine =
        round_decimal(std::cos(degrees / kDegreesInPi * std::numbers::pi), kPlaces);
    const double sine = round_decimal(std::sin(degrees / kDegreesInPi * std::numbers::pi), kPlaces);
    return {point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

}  // namespace tw::tiled
