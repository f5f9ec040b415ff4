// One map of a project: a grid, the layers of values on it, and what stands on or runs across it.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "grid/layout.hpp"
#include "project/layer.hpp"
#include "project/mark.hpp"
#include "project/players.hpp"
#include "project/thing.hpp"

namespace tw {

enum class Islands : std::uint8_t { Main, Nearby, All };
enum class LineKind : std::uint8_t { River, Road, Wall, Stream, Trail, Railway };

// A line runs either from a tile's centre to its neighbour's, or along the side between them.
enum class Course : std::uint8_t { Through, Along };

constexpr NameTable<Islands, 3> kIslands = {
    {{"main", Islands::Main}, {"nearby", Islands::Nearby}, {"all", Islands::All}}};
constexpr NameTable<LineKind, 6> kLineKinds = {{{"stream", LineKind::Stream},
                                                {"river", LineKind::River},
                                                {"trail", LineKind::Trail},
                                                {"road", LineKind::Road},
                                                {"railway", LineKind::Railway},
                                                {"wall", LineKind::Wall}}};
constexpr NameTable<Course, 2> kCourses = {
    {{"through", Course::Through}, {"along", Course::Along}}};

// How the globe lies on a board: Lambert's azimuthal equal-area projection, scaled and moved.
struct Projection {
    Point middle;      // In degrees east and north.
    Point at;          // Where that is on the board.
    double scale = 1;  // Tile sizes to the radius of the globe.
};

// The outline that a country board was cut to.
struct Country {
    std::string name;
    Islands islands = Islands::Nearby;
    bool borders = true;                   // Whether to draw them.
    std::optional<Projection> projection;  // That of a built-in country follows from its name.
};

// One step of a road, river or wall. At the rim, one that goes Through ends on the side.
struct Line {
    LineKind kind = LineKind::Road;
    Course course = Course::Through;
    Tile tile = 0;
    int side = 0;

    std::string style;  // One of the theme's line styles, which replaces the look of its kind.
    bool secret = false;

    // The name of its style, or else of its kind.
    std::string_view name() const { return style.empty() ? name_of(kLineKinds, kind) : style; }
    bool is_plain() const { return style.empty() && !secret; }
    std::pair<Point, Point> ends(const Grid& grid) const;

    auto operator<=>(const Line&) const = default;
};

struct Theme;

// Returns a line of the built-in kind or the theme's style of that name. Fails if there is none.
Line line_named(const Theme& theme, std::string_view name);

// A player's piece, or a counter, on the board. Those that are not here are in a tray.
struct Piece {
    Color player;
    PieceKind kind = PieceKind::Pawn;
    int number = 1;  // It counts the player's pieces of this kind from 1.
    Tile tile = 0;

    Anchor anchor;
    std::string counter;  // The name of one of the theme's. It then has no player and no kind.
    bool flipped = false;

    // Tells whether the two are one piece, wherever they stand.
    bool is_same(const Piece& other) const {
        return player == other.player && kind == other.kind && number == other.number &&
               counter == other.counter;
    }
};

struct Artwork;

struct Area {
    // Makes a blank area. Fails if the layout is over the limits.
    explicit Area(Layout settings);

    // Makes a blank area on a given grid. The layout then only records what was meant.
    Area(Layout settings, std::shared_ptr<const Grid> polygons);

    std::string name = "main";
    Layout layout;
    std::shared_ptr<const Grid> grid;
    std::optional<Country> country;
    std::deque<Layer> layers;  // Terrain is always there, and first. References stay valid.
    std::vector<Line> lines;
    std::vector<Piece> pieces;
    std::vector<Thing> things;               // Drawn in this order.
    std::shared_ptr<const Artwork> artwork;  // Null unless it came from a map editor.
    std::vector<Mark> marks;                 // Drawn in this order.
    std::string numbering;  // What project/numbering.hpp takes, if the tiles show their numbers.
    std::string underlay;   // A picture under the whole board, as a data: URL.

    bool has_free_polygons() const { return !grid->cell(0); }
    bool is_rectangle_of_squares() const {
        return layout.tile == TileShape::Square && layout.shape == BoardShape::Rectangle &&
               layout.removed.empty() && !has_free_polygons();
    }
    bool is_infinite() const {
        return layout.shape == BoardShape::Infinite && !has_free_polygons();
    }
    const Layer& terrain() const { return layers.front(); }
    const Layer* find_layer(std::string_view layer_name) const;

    // Adds the layer if it is missing. Fails on a reserved name, or if there are too many.
    Layer& layer(std::string_view layer_name);

    // The result is empty if the tile has no value there, or the layer is missing.
    const std::string& value(std::string_view layer_name, Tile tile) const;

    // Fails if there is no such tile.
    Tile tile_with_id(std::string_view id) const;
};

// Counts the start markers on all tiles together.
int count_starts(const Area& area);

// Puts a start marker on a tile, beside any that it has.
void add_start(Area& area, Tile tile, std::string_view marker);

}  // namespace tw
