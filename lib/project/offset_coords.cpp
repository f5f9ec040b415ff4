#include "project/offset_coords.hpp"

#include <cassert>

#include "core/limits.hpp"

namespace tw {

OffsetCoords::OffsetCoords(const Area& area) : area_(area), lattice_(area.layout.lattice()) {
    assert(!area.has_free_polygons());
}

Coord OffsetCoords::of(Tile tile) const {
    const Cell cell = area_.grid->cell(tile).value_or(Cell{});
    if (area_.layout.tile != TileShape::Hexagon) {
        return {cell.column, cell.row};
    }
    const Node center = lattice_.center(cell);
    return area_.layout.orientation == Orientation::PointyTop
               ? Coord{static_cast<int>((center.x - (cell.row & 1)) / 2), cell.row}
               : Coord{cell.column, static_cast<int>((center.y - (cell.column & 1)) / 2)};
}

Rect OffsetCoords::extent() const {
    Rect all;
    for (const Tile tile : area_.grid->tiles()) {
        const Coord cell = of(tile);
        all = all.contains(cell) ? all : checked_union(all, {cell, cell});
    }
    return all;
}

Rect checked_union(const Rect& first, const Rect& second) {
    const Rect all = first | second;
    const std::int64_t across = std::int64_t{all.high.x} - all.low.x + 1;
    const std::int64_t down = std::int64_t{all.high.y} - all.low.y + 1;
    if (std::max(across, down) > kMaxBoardLength || across * down > kMaxTiles) {
        fail("the map spans {} by {} cells; the limits are {} a side and {} in all", across, down,
             count_of(kMaxBoardLength, "cell"), count_of(kMaxTiles, "cell"));
    }
    return all;
}

}  // namespace tw
