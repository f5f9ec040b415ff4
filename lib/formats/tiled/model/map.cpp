#include "formats/tiled/model/map.hpp"

#include <algorithm>
#include <numbers>
#include <tuple>
#include <unordered_map>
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
    // Tiled passes over a tint that lacks its #.
    const std::optional<Color> tint =
        layer.text_of("tintcolor").starts_with('#') ? color_of(layer, "tintcolor") : std::nullopt;
    return {group.visible && flag_of(layer, "visible", true),
            group.opacity * (opacity ? opacity->number(0, 1) : 1),
            multiply_colors(group.tint, tint.value_or(kWhite)),
            group.offset + Point{pixels_of(layer, "offsetx"), pixels_of(layer, "offsety")},
            mode == "normal" ? group.blend_mode : mode};
}

double alignment_share(const std::string& word) {
    return word == "center" ? 0.5 : word == "right" || word == "bottom" ? 1 : 0;
}

TextStyle read_text_style(JsonView text) {
    constexpr int kUsualSize = 16;
    return {text.find("pixelsize") ? integer_of(text, "pixelsize", 0, kMaxCellSide) : kUsualSize,
            color_of(text, "color").value_or(kBlack),
            flag_of(text, "bold", false),
            flag_of(text, "italic", false),
            flag_of(text, "underline", false) || flag_of(text, "strikeout", false),
            flag_of(text, "wrap", false),
            {alignment_share(text.text_of("halign")), alignment_share(text.text_of("valign"))}};
}

std::int64_t count_tile_layers(JsonView parent) {
    std::int64_t count = 0;
    for (const JsonView layer : parent.items_of("layers")) {
        count += count_tile_layers(layer) + (layer.text_of("type") == "tilelayer" ? 1 : 0);
    }
    return count;
}

void read_shape(JsonView json, Object& object) {
    const std::optional<JsonView> polygon = json.find("polygon");
    if (const std::optional<JsonView> gid = json.find("gid")) {
        object.shape = ObjectShape::Tile;
        object.gid = static_cast<Gid>(gid->long_integer(1, std::numeric_limits<Gid>::max()));
    } else if (const std::optional<JsonView> text = json.find("text")) {
        object.shape = ObjectShape::Text;
        object.text = text->text_of("text");
        object.text_style = read_text_style(*text);
    } else if (flag_of(json, "point", false)) {
        object.shape = ObjectShape::Dot;
    } else if (flag_of(json, "ellipse", false)) {
        object.shape = ObjectShape::Ellipse;
    } else if (flag_of(json, "capsule", false)) {
        object.shape = ObjectShape::Capsule;
    } else if (const std::optional<JsonView> points = polygon ? polygon : json.find("polyline")) {
        object.shape = polygon ? ObjectShape::Polygon : ObjectShape::Polyline;
        for (const JsonView point : points->items()) {
            object.points.push_back({pixels_of(point, "x"), pixels_of(point, "y")});
        }
    }
}

// Appends a map's layers to it, flattening their groups and checking every gid.
class LayerReader {
public:
    LayerReader(Map& map, Bundle& files) : map_(map), files_(files) {}

    void read_layers(JsonView parent, const Appearance& group) {
        for (const JsonView json : parent.items_of("layers")) {
            const Appearance appearance = read_appearance(json, group);
            if (json["type"].text() == "group") {
                groups_.push_back(json.text_of("name"));
                read_layers(json, appearance);
                groups_.pop_back();
                continue;
            }
            MapLayer layer{json.text_of("name"), appearance, {}, groups_};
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
        if (pixels_of(json, "x") != 0 || pixels_of(json, "y") != 0) {
            fail("a layer's old x and y are not supported; save the map again in Tiled");
        }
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
        const std::optional<JsonView> opacity = json.find("opacity");
        Object object{.name = json.text_of("name"),
                      .type = class_of(json),
                      .at = {pixels_of(json, "x"), pixels_of(json, "y")},
                      .size = {pixels_of(json, "width"), pixels_of(json, "height")},
                      .rotation = rotation ? rotation->number(-kMaxDegrees, kMaxDegrees) : 0,
                      .visible = flag_of(json, "visible", true),
                      .opacity = opacity ? opacity->number(0, 1) : 1,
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
        constexpr Color kUsualColor = rgb(0xa0a0a4);
        ObjectLayer objects{{}, color_of(json, "color").value_or(kUsualColor)};
        for (const JsonView object : json.items_of("objects")) {
            objects.list.push_back(read_object(object));
            objects.list.back().index = objects.list.size() - 1;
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
            image_layer.art = image_of(json, files_);
        }
        return image_layer;
    }

    Map& map_;
    Bundle& files_;
    std::vector<std::string> groups_;
    std::unordered_set<Gid> checked_;
};

}  // namespace

Map::Map(JsonView flat, Bundle& files)
    : geometry(read_geometry(flat)), properties(read_properties(flat)) {
    check_cell_count(count_tile_layers(flat) * geometry.extent.area());
    const std::optional<JsonView> named_order = flat.find("renderorder");
    if (named_order && geometry.stagger == Stagger::None && !geometry.is_isometric) {
        std::tie(leftwards, upwards) = named_order->choice(kRenderOrders, "render order");
    }
    for (const JsonView json : flat.items_of("tilesets")) {
        at_place(fmt::format("tileset {}", quote(json.text_of("name"))),
                 [&] { tilesets.emplace_back(json, files); });
    }
    std::ranges::stable_sort(tilesets, {}, &Tileset::first_gid);
    LayerReader(*this, files).read_layers(flat, {});
}

MapTile Map::tile(Gid gid, std::int64_t time) const {
    gid &= kTileIdMask;
    const auto after = std::ranges::upper_bound(tilesets, gid, {}, &Tileset::first_gid);
    if (after == tilesets.begin()) {
        fail("no tileset has the gid {}", gid);
    }
    const Tileset& tileset = *(after - 1);
    const Gid number = gid - tileset.first_gid;
    const Gid shown = tileset.frame(number, time);
    std::optional<ImageRegion> art = tileset.art(shown);
    if (!art) {
        const std::string& fault =
            tileset.fault.empty() ? tileset.info(shown).fault : tileset.fault;
        throw Error(!fault.empty() ? fault
                                   : fmt::format("the gid {} asks for tile {}, which the tileset "
                                                 "{} does not have",
                                                 gid, shown, quote(tileset.name)));
    }
    return {tileset, tileset.info(number), std::move(*art)};
}

std::map<Gid, std::int64_t> Map::gid_counts() const {
    std::unordered_map<Gid, std::int64_t> counts;
    for (const MapLayer& layer : layers) {
        for (const Gid gid : layer.gids()) {
            if ((gid & kTileIdMask) != kEmptyCell) {
                ++counts[gid & kTileIdMask];
            }
        }
    }
    return {counts.begin(), counts.end()};
}

Gid Map::free_gid() const {
    return tilesets.empty() ? 1 : tilesets.back().first_gid + std::max(tilesets.back().size(), 1U);
}

Point Map::anchor_of(const Tileset& tileset) const {
    return tileset.anchor.value_or(geometry.usual_anchor());
}

// Tiles and texts stand upright on an isometric map, while shapes lie flat on it.
Point Map::pixel_of(const Object& object, Point offset) const {
    const Point origin = geometry.to_screen(object.at);
    if (geometry.is_isometric && object.shape != ObjectShape::Tile &&
        object.shape != ObjectShape::Text) {
        offset = geometry.to_screen(object.at + offset) - origin;
    }
    return origin + rotated(offset, object.rotation);
}

Point Map::middle_of(const Object& object) const {
    const Point anchor =
        object.shape == ObjectShape::Tile ? anchor_of(tile(object.gid).tileset) : Point{};
    return pixel_of(object, {(0.5 - anchor.x) * object.size.x, (0.5 - anchor.y) * object.size.y});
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
