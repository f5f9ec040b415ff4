#include "formats/tiled/cell_mapping.hpp"

#include <numbers>

#include "core/ranges.hpp"
#include "project/regrid.hpp"

namespace tw::tiled {
namespace {

constexpr double kHexagonStep = std::numbers::sqrt3 / 2;

Stagger stagger_of(const Layout& layout) {
    if (layout.tile != TileShape::Hexagon) {
        return Stagger::None;
    }
    return layout.orientation == Orientation::PointyTop ? Stagger::Rows : Stagger::Columns;
}

}  // namespace

Geometry geometry_for(const Area& area) {
    if (area.layout.tile == TileShape::Triangle || area.has_free_polygons()) {
        fail("Tiled has no grid of {}; it takes boards of squares and hexagons",
             area.has_free_polygons() ? "free polygons" : "triangles");
    }
    return {.stagger = stagger_of(area.layout), .extent = OffsetCoords(area).extent()};
}

Geometry new_geometry(const Area& area, int width, int height) {
    Geometry geometry = geometry_for(area);
    geometry.shifts_even = geometry.is_shifted(geometry.extent.low);
    geometry.extent = Rect::at({}, geometry.extent.width(), geometry.extent.height());
    geometry.width = width;
    geometry.height = height;
    if (geometry.stagger != Stagger::None) {
        geometry.side = (geometry.stagger == Stagger::Rows ? height : width) / 4 * 2;
    }
    return geometry;
}

void make_finite(Area& area) {
    if (!area.is_infinite()) {
        return;
    }
    const Geometry geometry = geometry_for(area);
    const OffsetCoords coords(area);
    const std::vector<Tile> places = map_to_vector(area.grid->tiles(), [&](Tile tile) {
        return static_cast<Tile>(geometry.extent.index(coords.of(tile)));
    });
    area = carried_over(area, Area(layout_for(geometry)), places);
}

bool fits(const Area& area, const Geometry& geometry) {
    if (area.layout.tile == TileShape::Triangle || area.has_free_polygons()) {
        return false;
    }
    const Geometry own = geometry_for(area);
    return own.stagger == geometry.stagger && own.extent.width() == geometry.extent.width() &&
           own.extent.height() == geometry.extent.height() &&
           own.is_shifted(own.extent.low) == geometry.is_shifted(geometry.extent.low);
}

Layout layout_for(const Geometry& geometry) {
    const Rect& extent = geometry.extent;
    const bool is_flat = geometry.stagger == Stagger::Columns;
    Layout layout =
        rectangle_layout(geometry.stagger == Stagger::None ? TileShape::Square : TileShape::Hexagon,
                         extent.width(), extent.height());
    layout.orientation = is_flat ? Orientation::FlatTop : Orientation::PointyTop;
    if (geometry.is_shifted(extent.low)) {
        // Our rectangles begin with a line that is not shifted, so this one starts at line 1.
        layout.shape = BoardShape::Country;
        for (int row = 0; row < extent.height(); ++row) {
            layout.runs.push_back({is_flat ? Cell{row, 1} : Cell{row + 1, 0}, extent.width()});
        }
    }
    return layout;
}

CellMapping::CellMapping(const Area& area, const Geometry& geometry)
    : coords_(area),
      extent_(geometry.extent),
      shift_(extent_.low - coords_.extent().low),
      scale_(geometry.step()) {
    scale_.x /= geometry.stagger == Stagger::Columns ? kHexagonStep : 1;
    scale_.y /= geometry.stagger == Stagger::Rows ? kHexagonStep : 1;
    across_ = geometry.is_isometric ? scale_ * 0.5 : Point{scale_.x, 0};
    down_ = geometry.is_isometric ? Point{-across_.x, across_.y} : Point{0, scale_.y};
    origin_ = geometry.box(cell_of(0)).middle() - to_pixels(area.grid->center(0));
}

Point CellMapping::from_pixels(Point pixels) const {
    const Point offset = pixels - origin_;
    const double determinant = cross(across_, down_);
    return {cross(offset, down_) / determinant, cross(across_, offset) / determinant};
}

}  // namespace tw::tiled
