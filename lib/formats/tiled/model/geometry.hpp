// Where the cells of a Tiled map lie, in pixels. Its hexagons are of whole pixels, and need not be
// regular.
#pragma once

#include "grid/grid.hpp"
#include "json/view.hpp"

namespace tw::tiled {

// Which hexagons are pushed along by half a cell. Squares have none.
enum class Stagger : std::uint8_t { None, Rows, Columns };

// A rectangle of cells.
struct Block {
    Cell first;
    int columns = 0;
    int rows = 0;

    std::size_t size() const { return static_cast<std::size_t>(columns) * rows; }

    // Row by row.
    std::size_t index(Cell cell) const {
        return static_cast<std::size_t>(cell.row - first.row) * columns +
               (cell.column - first.column);
    }

    bool holds(Cell cell) const;

    // Grows to hold the other too. Fails if that makes more tiles than a project may have.
    void include(const Block& other);
};

struct Geometry {
    int width = 0;  // Of a cell.
    int height = 0;
    Stagger stagger = Stagger::None;
    int side = 0;  // Of a hexagon, along the axis of the stagger.
    bool pushes_even = false;
    Block block;

    // Whether the cell is in a row or column that is pushed along.
    bool is_pushed(Cell cell) const;

    // From one column, and one row, to the next.
    Point step() const;

    Box box(Cell cell) const;
    Box bounds() const;

    // From the middle of a cell, with its corners in the order that a Lattice has them.
    Form outline() const;

    // What sizes are measured in: the width of a square, or across the flats of a hexagon.
    double tile_size() const;
};

Geometry read_geometry(JsonView map);

// The members of a map that say all this.
void write_geometry(const Geometry& geometry, Json& map);

Block read_chunk_block(JsonView chunk);

}  // namespace tw::tiled
