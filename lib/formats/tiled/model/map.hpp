// A Tiled map, checked and ready to draw or to interpret.
//
// It is read from the *gathered* form: Tiled's JSON with every tileset embedded and every template
// applied, and with one more member, `images`, that holds each image as a data: URL by its name.
#pragma once

#include <variant>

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
    std::vector<Point> points;  // Of a polyline, from `at`.
    std::string text;
    Properties properties;
};

struct Cells {
    std::vector<Gid> gids;  // For the map's whole block.
};

struct Objects {
    std::vector<Object> list;  // In the order of drawing.
};

struct Backdrop {
    std::optional<Cutout> art;
    bool repeats_across = false;
    bool repeats_down = false;
};

// A layer's own, combined with those of the groups that it is in.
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
    std::variant<Cells, Objects, Backdrop> content;
};

struct MapTile {
    const Tileset& tileset;
    const TileNotes& notes;
    Cutout art;  // Of an animation, its first frame.
};

struct Map {
    explicit Map(JsonView gathered);

    // Fails if no tileset has it. Flags make no difference.
    MapTile tile(Gid gid) const;

    // Where another tileset could begin.
    Gid free_gid() const;

    // Where the middle of an object is, turned as it is.
    Point middle_of(const Object& object) const;

    Geometry geometry;
    bool leftwards = false;  // The order in which cells are drawn.
    bool upwards = false;
    Properties properties;
    std::vector<Tileset> tilesets;  // By first gid.
    std::vector<MapLayer> layers;   // From the bottom, without their groups.
};

// Clockwise about the origin. Exact for quarter turns.
Point turned(Point point, double degrees);

}  // namespace tw::tiled
