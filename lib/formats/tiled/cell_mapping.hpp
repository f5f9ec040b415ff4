// How an area's tiles correspond to the cells and pixels of a Tiled map. The map is the least
// rectangle of staggered rows or columns that holds the tiles.
#pragma once

#include "formats/tiled/model/geometry.hpp"
#include "project/offset_coords.hpp"

namespace tw::tiled {

// The cells that the area takes, with their sizes left at 0. Fails for triangles and free polygons.
Geometry geometry_for(const Area& area);

// The same with a size. The cells count from 0,0, and a hexagon's side is half its length.
Geometry new_geometry(const Area& area, int width, int height);

// Artwork cannot grow, so an infinite board that gets some becomes the rectangle around its tiles.
void make_finite(Area& area);

// Tells whether the area takes exactly the cells of this map.
bool fits(const Area& area, const Geometry& geometry);

// A rectangle of tiles that fits the map.
Layout layout_for(const Geometry& geometry);

class CellMapping {
public:
    // The area must fit the map, and outlive the mapping.
    CellMapping(const Area& area, const Geometry& geometry);

    Coord cell_of(Tile tile) const { return coords_.of(tile) + shift_; }

    // Where a tile's gid is in a layer.
    std::size_t index_of(Tile tile) const { return extent_.index(cell_of(tile)); }

    // How many pixels make one tile size, across and down, for what stands upright.
    Point scale() const { return scale_; }

    // The pixels that one tile size to the right, and one down, come to.
    Point across() const { return across_; }
    Point down() const { return down_; }

    Point to_pixels(Point at) const { return origin_ + across_ * at.x + down_ * at.y; }
    Point from_pixels(Point pixels) const;

private:
    OffsetCoords coords_;
    Rect extent_;
    Coord shift_;
    Point scale_;
    Point across_;
    Point down_;
    Point origin_;  // In pixels.
};

}  // namespace tw::tiled
