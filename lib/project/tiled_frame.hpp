// Where an area's tiles lie in a Tiled map, which is the least rectangle of staggered rows or
// columns that holds them.
#pragma once

#include "formats/tiled/model/geometry.hpp"
#include "project/area.hpp"

namespace tw {

// A hexagon's cell if, as on a rectangular board, the odd lines are pushed along. Any other tile
// keeps its own.
Cell staggered_cell(const Area& area, const Lattice& lattice, Tile tile);

// The cells that the area takes, with their sizes left at 0. Fails for triangles and free polygons.
tiled::Geometry tiled_cells(const Area& area);

// Whether those are the cells of this map.
bool fits(const Area& area, const tiled::Geometry& geometry);

// A rectangle of tiles that fits.
Layout layout_for(const tiled::Geometry& geometry);

class TiledFrame {
public:
    // The area must fit, and outlive the frame.
    TiledFrame(const Area& area, const tiled::Geometry& geometry);

    Cell cell_of(Tile tile) const;

    // Pixels to a tile size, across and down.
    Point scale() const { return scale_; }

    Point to_pixels(Point point) const;
    Point from_pixels(Point pixels) const;

private:
    const Area& area_;
    Lattice lattice_;
    Cell shift_;
    Point scale_;
    Point origin_;  // In pixels.
};

}  // namespace tw
