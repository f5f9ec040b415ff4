// An endless tiling of the plane by hexagons, squares or triangles, numbered by row and column.
//
// Centres and corners lie on whole-number nodes, so adjacency is exact. In the plane a tile has
// size 1: across the flats of a hexagon, along the side of a square or triangle.
#pragma once

#include <compare>
#include <cstdint>
#include <span>

#include "core/names.hpp"
#include "grid/geometry.hpp"

namespace tw {

enum class TileShape : std::uint8_t { Hexagon, Square, Triangle };

constexpr NameTable<TileShape, 3> kTileShapes = {{{"hexagon", TileShape::Hexagon},
                                                  {"square", TileShape::Square},
                                                  {"triangle", TileShape::Triangle}}};

// A tile of a lattice, whether or not any grid holds it.
struct Cell {
    std::int32_t row = 0;
    std::int32_t column = 0;

    auto operator<=>(const Cell&) const = default;
};

// A centre or corner of a tile, in whole units of its lattice.
struct Node {
    std::int64_t x = 0;
    std::int64_t y = 0;
};

// Where each row starts, compared with the row above. Flat-topped hexagons slant by columns.
enum class Slant : std::int8_t {
    Left = -1,  // Half a tile further left. Even columns of triangles point up.
    None = 0,   // Odd rows of hexagons are indented. Triangle (0, 0) points up.
    Right = 1,  // Half a tile further right: axial hexagons. Even columns of triangles point down.
    Even = 2,   // Even rows of hexagons are indented.
};

class Lattice {
public:
    // `turned` gives flat-topped hexagons, or triangles that point left and right.
    Lattice(TileShape shape, Slant slant, bool turned);

    TileShape shape() const { return shape_; }

    // Triangles come in two forms, 0 (up, unless turned) and 1; other tiles only in form 0.
    int form(Cell cell) const;

    // The corners clockwise, as offsets from the centre. Side k runs from corner k to the next.
    std::span<const Node> corners(int form) const;

    Node center(Cell cell) const;
    Cell neighbor(Cell cell, int side) const;
    Point position(Node node) const;
    Cell cell_at(Point point) const;

private:
    Cell cell_centered_on(Node center) const;
    std::int64_t indent(std::int64_t line) const;

    TileShape shape_;
    Slant slant_;
    bool turned_;
    Point unit_;  // The distances between nodes.
};

}  // namespace tw
