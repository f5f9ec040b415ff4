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

enum class ObjectShape : std::uint8_t { Figure, Polyline, Text, Tile };

struct Object {
    ObjectShape shape = ObjectShape::Figure;
    std::string name;
    std::string type;
    Point at;
    Point size;
    double rotation = 0;  // In degrees, clockwise about `at`.
    bool visible = true;
    Gid gid = kEmptyCell;
    std::vector<Point> points;  // A polyline's points are measured from `at`.
    std::string text;
    Properties properties;
};

struct TileLayer {
    std::vector<Gid> gids;  // They cover the map's whole extent, row by row.
};

struct ObjectLayer {
    std::vector<Object> list;  // They are in drawing order.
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

    std::span<const Object> objects() const {
        const auto* layer = std::get_if<ObjectLayer>(&content);
        return layer != nullptr ? layer->list : std::span<const Object>();
    }
};

struct MapTile {
    const Tileset& tileset;
    const TileInfo& info;
    ImageRegion art;  // An animated tile has its first frame here.
};

struct Map {
    // Reads a bundled map. Fails if it is damaged or over the limits.
    explicit Map(JsonView bundled);

    // Fails if no tileset has the tile. The gid's flags make no difference.
    MapTile tile(Gid gid) const;

    // The gid at which another tileset could begin.
    Gid free_gid() const;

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
