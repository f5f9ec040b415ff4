// Offset coordinates: the columns and rows of an area as spreadsheets and tile editors count them.
// Odd rows or columns of hexagons are shifted by half a tile. Other tiles keep their own cells.
#pragma once

#include "grid/rect.hpp"
#include "project/area.hpp"

namespace tw {

class OffsetCoords {
public:
    // The area must outlive this, and must not be made of free polygons.
    explicit OffsetCoords(const Area& area);

    Coord of(Tile tile) const;
    // The least rectangle that holds all tiles. Fails as checked_union does.
    Rect extent() const;

private:
    const Area& area_;
    Lattice lattice_;
};

// The least rectangle that holds both. Fails if that is larger than a board may be.
Rect checked_union(const Rect& first, const Rect& second);

}  // namespace tw
