#include "project/tiled_frame.hpp"

#include <numbers>

namespace tw {
namespace {

using tiled::Stagger;

constexpr double kHexagonStep = std::numbers::sqrt3 / 2;

Stagger stagger_of(const Layout& layout) {
    if (layout.tile != TileShape::Hexagon) {
        return Stagger::None;
    }
    return layout.orientation == Orientation::PointyTop ? Stagger::Rows : Stagger::Columns;
}

}  // namespace

Cell staggered_cell(const Area& area, const Lattice& lattice, Tile tile) {
    const Cell cell = area.grid->cell(tile).value_or(Cell{});
    const Node center = lattice.center(cell);
    switch (stagger_of(area.layout)) {
        case Stagger::Rows:
            return {cell.row, static_cast<int>((center.x - (cell.row & 1)) / 2)};
        case Stagger::Columns:
            return {static_cast<int>((center.y - (cell.column & 1)) / 2), cell.column};
        default:
            return cell;
    }
}

tiled::Geometry tiled_cells(const Area& area) {
    if (area.layout.tile == TileShape::Triangle || area.has_free_polygons()) {
        fail("Tiled has no grid of {}; it takes boards of squares and hexagons",
             area.has_free_polygons() ? "free polygons" : "triangles");
    }
    const Lattice lattice = area.layout.lattice();
    tiled::Geometry geometry{.stagger = stagger_of(area.layout), .pushes_even = false};
    for (const Tile tile : area.grid->tiles()) {
        if (const Cell cell = staggered_cell(area, lattice, tile); !geometry.block.holds(cell)) {
            geometry.block.include({cell, 1, 1});
        }
    }
    return geometry;
}

bool fits(const Area& area, const tiled::Geometry& geometry) {
    if (area.layout.tile == TileShape::Triangle || area.has_free_polygons()) {
        return false;
    }
    const tiled::Geometry own = tiled_cells(area);
    return own.stagger == geometry.stagger && own.block.columns == geometry.block.columns &&
           own.block.rows == geometry.block.rows &&
           own.is_pushed(own.block.first) == geometry.is_pushed(geometry.block.first);
}

Layout layout_for(const tiled::Geometry& geometry) {
    const tiled::Block& block = geometry.block;
    const bool is_flat = geometry.stagger == Stagger::Columns;
    Layout layout =
        rectangle_layout(geometry.stagger == Stagger::None ? TileShape::Square : TileShape::Hexagon,
                         block.columns, block.rows);
    layout.orientation = is_flat ? Orientation::FlatTop : Orientation::PointyTop;
    if (geometry.is_pushed(block.first)) {
        // Our rectangles begin with a line that is not pushed, so this one is cut from line 1 on.
        layout.shape = BoardShape::Country;
        for (int row = 0; row < block.rows; ++row) {
            layout.runs.push_back({is_flat ? Cell{row, 1} : Cell{row + 1, 0}, block.columns});
        }
    }
    return layout;
}

TiledFrame::TiledFrame(const Area& area, const tiled::Geometry& geometry)
    : area_(area), lattice_(area.layout.lattice()), scale_(geometry.step()) {
    const Cell first = tiled_cells(area).block.first;
    shift_ = {geometry.block.first.row - first.row, geometry.block.first.column - first.column};
    scale_.x /= geometry.stagger == Stagger::Columns ? kHexagonStep : 1;
    scale_.y /= geometry.stagger == Stagger::Rows ? kHexagonStep : 1;
    origin_ = geometry.box(cell_of(0)).middle() - to_pixels(area.grid->center(0));
}

Cell TiledFrame::cell_of(Tile tile) const {
    const Cell cell = staggered_cell(area_, lattice_, tile);
    return {cell.row + shift_.row, cell.column + shift_.column};
}

Point TiledFrame::to_pixels(Point point) const {
    return origin_ + Point{point.x * scale_.x, point.y * scale_.y};
}

Point TiledFrame::from_pixels(Point pixels) const {
    return {(pixels.x - origin_.x) / scale_.x, (pixels.y - origin_.y) / scale_.y};
}

}  // namespace tw
