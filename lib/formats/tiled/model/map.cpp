#include "formats/tiled/model/map.hpp"

#include <algorithm>
#include <numbers>
#include <unordered_set>

#include "formats/tiled/model/limits.hpp"
#include "image/pixel.hpp"

namespace tw::tiled {
namespace {

constexpr double kHalfTurn = 180;
constexpr double kMostDegrees = 1e6;

struct RenderOrder {
    bool leftwards;
    bool upwards;
};

constexpr NameTable<RenderOrder, 4> kRenderOrders = {{{"right-down", {false, false}},
                                                      {"right-up", {false, true}},
                                                      {"left-down", {true, false}},
                                                      {"left-up", {true, true}}}};

Appearance read_appearance(JsonView layer, const Appearance& group) {
    const std::optional<JsonView> opacity = layer.find("opacity");
    const std::string mode = layer.text_of("mode", "normal");
    return {group.visible && flag_of(layer, "visible", true),
            group.opacity * (opacity ? opacity->number(0, 1) : 1),
            multiplied(group.tint, color_of(layer, "tintcolor").value_or(kWhite)),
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

class LayerReader {
public:
    LayerReader(Map& map, Album& album) : map_(map), album_(album) {}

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
            layer.content = read_backdrop(json);
        } else {
            json["type"].refuse(fmt::format("layers of type {} are not supported", quote(type)));
        }
    }

    void spend(const Block& block) {
        cells_ += static_cast<std::int64_t>(block.size());
        if (cells_ > kMaxCellsInLayers) {
            fail("the layers together are over the limit of {}",
                 count_of(kMaxCellsInLayers, "cell"));
        }
    }

    Cells read_cells(JsonView json) {
        const Block& block = map_.geometry.block;
        spend(block);
        Cells cells{json.find("data") ? read_gids(json["data"], json, block.size())
                                      : read_chunks(json)};
        Gid last = kEmptyCell;
        for (std::size_t index = 0; index < cells.gids.size(); ++index) {
            const Gid gid = cells.gids[index] & kTileNumber;
            if (gid != last && gid != kEmptyCell && checked_.insert(gid).second) {
                const auto step = static_cast<int>(index);
                at_place(fmt::format("column {}, row {}", block.first.column + step % block.columns,
                                     block.first.row + step / block.columns),
                         [&] { map_.tile(gid); });
            }
            last = gid;
        }
        return cells;
    }

    std::vector<Gid> read_chunks(JsonView json) const {
        const Block& block = map_.geometry.block;
        std::vector<Gid> gids(block.size());
        std::size_t covered = 0;
        for (const JsonView chunk : json.items_of("chunks")) {
            const Block part = read_chunk_block(chunk);
            const Cell last{part.first.row + part.rows - 1, part.first.column + part.columns - 1};
            covered += part.size();
            if (!block.holds(part.first) || !block.holds(last) || covered > block.size()) {
                chunk.refuse("the chunk lies outside the map, or over another");
            }
            const std::vector<Gid> own = read_gids(chunk["data"], json, part.size());
            for (Cell cell = part.first; cell.row <= last.row; ++cell.row) {
                std::copy_n(&own[part.index(cell)], part.columns, &gids[block.index(cell)]);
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
                      .rotation = rotation ? rotation->number(-kMostDegrees, kMostDegrees) : 0,
                      .visible = flag_of(json, "visible", true),
                      .properties = read_properties(json)};
        read_shape(json, object);
        if (object.shape == ObjectShape::Tile) {
            const MapTile tile = json["gid"].locate([&] { return map_.tile(object.gid); });
            object.type = object.type.empty() ? tile.notes.type : object.type;
            object.size = {object.size.x > 0 ? object.size.x : tile.art.width,
                           object.size.y > 0 ? object.size.y : tile.art.height};
        }
        return object;
    }

    Objects read_objects(JsonView json) const {
        Objects objects;
        for (const JsonView object : json.items_of("objects")) {
            objects.list.push_back(read_object(object));
        }
        if (json.text_of("draworder") != "index") {
            std::ranges::stable_sort(objects.list, {},
                                     [](const Object& object) { return object.at.y; });
        }
        return objects;
    }

    Backdrop read_backdrop(JsonView json) {
        Backdrop backdrop{{}, flag_of(json, "repeatx", false), flag_of(json, "repeaty", false)};
        if (!json.text_of("image").empty()) {
            backdrop.art = album_.image_of(json);
        }
        return backdrop;
    }

    Map& map_;
    Album& album_;
    std::int64_t cells_ = 0;
    std::unordered_set<Gid> checked_;
};

}  // namespace

Map::Map(JsonView gathered)
    : geometry(read_geometry(gathered)), properties(read_properties(gathered)) {
    const std::optional<JsonView> named_order = gathered.find("renderorder");
    if (named_order && geometry.stagger == Stagger::None) {
        const RenderOrder order = named_order->choice(kRenderOrders, "render order");
        leftwards = order.leftwards;
        upwards = order.upwards;
    }
    Album album(gathered);
    for (const JsonView json : gathered.items_of("tilesets")) {
        at_place(fmt::format("tileset {}", quote(json.text_of("name"))),
                 [&] { tilesets.emplace_back(json, album); });
    }
    std::ranges::stable_sort(tilesets, {}, &Tileset::first_gid);
    LayerReader(*this, album).read_layers(gathered, {});
}

MapTile Map::tile(Gid gid) const {
    gid &= kTileNumber;
    const auto after = std::ranges::upper_bound(tilesets, gid, {}, &Tileset::first_gid);
    if (after == tilesets.begin()) {
        fail("no tileset has the gid {}", gid);
    }
    const Tileset& tileset = *(after - 1);
    const Gid number = gid - tileset.first_gid;
    const TileNotes& notes = tileset.notes(number);
    std::optional<Cutout> art = tileset.art(notes.first_frame.value_or(number));
    if (!art) {
        fail("the gid {} asks for tile {}, which the tileset {} does not have", gid,
             notes.first_frame.value_or(number), quote(tileset.name));
    }
    return {tileset, notes, std::move(*art)};
}

Gid Map::free_gid() const {
    return tilesets.empty() ? 1 : tilesets.back().first_gid + std::max(tilesets.back().size(), 1U);
}

Point Map::middle_of(const Object& object) const {
    const Point anchor =
        object.shape == ObjectShape::Tile ? tile(object.gid).tileset.anchor : Point{};
    const Point way{(0.5 - anchor.x) * object.size.x, (0.5 - anchor.y) * object.size.y};
    return object.at + turned(way, object.rotation);
}

Point turned(Point point, double degrees) {
    constexpr int kPlaces = 12;
    if (degrees == 0) {
        return point;
    }
    const double cosine = round_decimal(std::cos(degrees / kHalfTurn * std::numbers::pi), kPlaces);
    const double sine = round_decimal(std::sin(degrees / kHalfTurn * std::numbers::pi), kPlaces);
    return {point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

}  // namespace tw::tiled
