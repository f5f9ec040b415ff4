// How an area's tiles correspond to the cells and pixels of a Tiled map. The map is the least
// rectangle of staggered rows or columns that holds the tiles.
#pragma once

#include "formats/tiled/model/geometry.hpp"
#include "project/offset_coords.hpp"

namespace tw::tiled {

// The cells that the area takes, with their sizes left at 0. Fails for triangles and free polygons.
Geometry geometry_for(const Area& area);

// Tells whether the area takes exactly the cells of this map.
bool fits(const Area& area, const Geometry& geometry);

// A rectangle of tiles that fits the map.
Layout layout_for(const Geometry& geometry);

class CellMapping {
public:
    // The area must fit the map, and outlive the mapping.
    CellMapping(const Area& area, const Geometry& geometry);

    Coord cell_of(Tile tile) const { return coords_.of(tile) + shift_; }

    // How many pixels make one tile size, across and down.
    Point scale() const { return scale_; }
    Point to_pixels(Point at) const { return origin_ + Point{at.x * scale_.x, at.y * scale_.y}; }
    Point from_pixels(Point pixels) const;

private:
    OffsetCoords coords_;
    Coord shift_;
    Point scale_;
    Point origin_;  // In pixels.
};

}  // namespace tw::tiled
