// A Tiled map, checked and ready to draw or to interpret.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "formats/tiled/model/geometry.hpp"
#include "formats/tiled/model/tileset.hpp"

namespace tw::tiled {

enum class ObjectShape : std::uint8_t {
    Rectangle,
    Ellipse,
    Capsule,
    Dot,
    Polygon,
    Polyline,
    Text,
    Tile
};

struct TextStyle {
    int size = 0;  // In pixels.
    Color color = kBlack;
    bool is_bold = false;
    bool is_italic = false;
    bool has_rule = false;  // It is underlined or struck out.
    bool wraps = false;
    Point alignment;  // Where the text lies in its box, from 0 to 1.
};

struct Object {
    std::size_t index = 0;  // Its place in its layer's list in the file.
    ObjectShape shape = ObjectShape::Rectangle;
    std::string name;
    std::string type;
    Point at;
    Point size;
    double rotation = 0;  // In degrees, clockwise about `at`.
    bool visible = true;
    double opacity = 1;
    Gid gid = kEmptyCell;
    std::vector<Point> points;  // Those of a polygon or polyline, measured from `at`.
    std::string text;
    TextStyle text_style;
    Properties properties;
};

struct TileLayer {
    std::vector<Gid> gids;  // They cover the map's whole extent, row by row.
};

struct ObjectLayer {
    std::vector<Object> list;  // They are in drawing order.
    Color color;               // That of its shapes.
};

struct ImageLayer {
    std::optional<ImageRegion> art;
    bool repeats_across = false;
    bool repeats_down = false;
};

// How a layer is drawn: its own settings, combined with those of the groups that it is in.
struct Appearance {
    bool visible = true;
    double opacity = 1;
    Color tint = kWhite;
    Point offset;
    std::string blend_mode;  // Empty for the normal one.

    bool operator==(const Appearance&) const = default;
};

struct MapLayer {
    std::string name;
    Appearance appearance;
    std::variant<TileLayer, ObjectLayer, ImageLayer> content;
    std::vector<std::string> groups;  // The names of those that it is in.

    // The result is empty unless this is a layer of tiles.
    std::span<const Gid> gids() const {
        const auto* layer = std::get_if<TileLayer>(&content);
        return layer != nullptr ? layer->gids : std::span<const Gid>();
    }

    std::span<const Object> objects() const {
        const auto* layer = std::get_if<ObjectLayer>(&content);
        return layer != nullptr ? layer->list : std::span<const Object>();
    }
};

struct MapTile {
    const Tileset& tileset;
    const TileInfo& info;
    ImageRegion art;
};

struct Map {
    // Reads a map that is flattened. Fails if it is damaged or over the limits.
    Map(JsonView flat, Bundle& files);

    // Fails if no tileset has the tile. The gid's flags make no difference. An animated tile has
    // the art that it shows after `time` milliseconds.
    MapTile tile(Gid gid, std::int64_t time = 0) const;

    // How many cells have each tile, whatever its flags.
    std::map<Gid, std::int64_t> gid_counts() const;

    // The gid at which another tileset could begin.
    Gid free_gid() const;

    // Where a tile object is held, as fractions of its size.
    Point anchor_of(const Tileset& tileset) const;

    // The pixel of a point of an object, measured from the object's `at` before its rotation.
    Point pixel_of(const Object& object, Point offset) const;

    // The middle of an object after its rotation, in pixels.
    Point middle_of(const Object& object) const;

    Geometry geometry;
    bool leftwards = false;  // The order in which cells are drawn.
    bool upwards = false;
    Properties properties;
    std::vector<Tileset> tilesets;  // They are sorted by first gid.
    std::vector<MapLayer> layers;   // The bottom one is first, and groups are flattened.
};

// Rotates clockwise about the origin. Quarter turns are exact.
Point rotated(Point point, double degrees);

}  // namespace tw::tiled
