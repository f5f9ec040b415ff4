// Where the cells of a Tiled map lie, in pixels. Its hexagons are made of whole pixels, and need
// not be regular.
#pragma once

#include <cstdint>

#include "grid/grid.hpp"
#include "grid/rect.hpp"
#include "json/view.hpp"

namespace tw::tiled {

// Which lines of hexagons are shifted by half a cell. Squares have none.
enum class Stagger : std::uint8_t { None, Rows, Columns };

struct Geometry {
    int width = 0;  // The size of a cell.
    int height = 0;
    Stagger stagger = Stagger::None;
    int side = 0;  // The length of a hexagon's side along the axis of the stagger.
    bool shifts_even = false;
    Rect extent;  // The columns and rows of the map.

    // Tells whether the cell is in a shifted row or column.
    bool is_shifted(Coord cell) const;
    // The distance from one column, and from one row, to the next.
    Point step() const;
    Box box(Coord cell) const;
    Box bounds() const;
    // The corners of a cell, measured from its middle, in the order that a Lattice has them.
    Form outline() const;
    // The unit of all sizes: the width of a square, or across the flats of a hexagon.
    double tile_size() const;
};

// Fails if the map is over the limits, or is neither orthogonal nor hexagonal.
Geometry read_geometry(JsonView map);
void write_geometry(const Geometry& geometry, Json& map);

// The cells that one chunk of an infinite map covers.
Rect read_chunk_extent(JsonView chunk);

}  // namespace tw::tiled
