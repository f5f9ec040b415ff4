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

    bool is_infinite = false;

    // Squares that are seen as diamonds. Column 0 and row 0 meet at the top, `apex` pixels in.
    bool is_isometric = false;
    int apex = 0;

    // Staggered diamonds, which are laid out as hexagons whose `side` is 0.
    bool is_staggered_isometric = false;

    bool has_hexagons() const { return stagger != Stagger::None && !is_staggered_isometric; }

    // Objects are placed in pixels, but on an isometric map along its two slanted axes. These take
    // such a place to the picture, and back.
    Point to_screen(Point place) const;
    Point from_screen(Point pixel) const;

    // The cell so many steps across and down, as if the cells were upright squares. It may lie
    // outside the map. Hexagons have no such steps.
    Coord neighbor(Coord cell, Coord steps) const;

    // Where a tile object is held unless its tileset says otherwise, as fractions of its size.
    Point usual_anchor() const { return {is_isometric ? 0.5 : 0, 1}; }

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

// Fails if the map is over the limits, or has an orientation that we do not draw.
Geometry read_geometry(JsonView map);
void write_geometry(const Geometry& geometry, Json& map);

// The cells that one chunk of an infinite map covers.
Rect read_chunk_extent(JsonView chunk);

}  // namespace tw::tiled
