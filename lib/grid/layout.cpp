#include "grid/layout.hpp"

#include <algorithm>
#include <utility>

#include "grid/shapes.hpp"

namespace tw {

bool Layout::uses_orientation() const {
    const bool hexagon_of_triangles =
        tile == TileShape::Triangle && shape == BoardShape::Hexagon && center == Center::OnPoint;
    return tile == TileShape::Hexagon || hexagon_of_triangles;
}

bool Layout::uses_points() const {
    const bool around_triangle =
        tile == TileShape::Triangle && uses_layers() && center == Center::OnTile;
    return shape == BoardShape::Triangle || around_triangle;
}

Lattice Layout::lattice() const {
    const bool axial = uses_layers() || shape == BoardShape::Infinite;
    Slant slant = axial && tile != TileShape::Square ? Slant::Right : Slant::None;
    if (tile == TileShape::Triangle && shape == BoardShape::Triangle) {
        slant = points == Pointing::Up ? Slant::Left : Slant::Right;
    }
    if (uses_stagger() && stagger == Parity::Even) {
        slant = Slant::Even;
    }
    // Upright triangles make a flat-topped hexagon.
    const Orientation turned =
        tile == TileShape::Triangle ? Orientation::PointyTop : Orientation::FlatTop;
    return {tile, slant, uses_orientation() && orientation == turned};
}

TileNaming Layout::naming() const {
    const bool infinite = shape == BoardShape::Infinite;
    if (tile == TileShape::Square) {
        return {.prefix = infinite ? "inf_s" : "square", .column_first = infinite};
    }
    if (tile == TileShape::Hexagon) {
        const std::string_view endless = orientation == Orientation::FlatTop ? "inf_hf" : "inf_hp";
        return {.prefix = infinite ? endless : "hex", .column_first = infinite || uses_layers()};
    }
    if (infinite) {
        return {.prefix = "inf_t", .column_first = true, .paired = true};
    }
    if (uses_layers()) {
        return {.prefix = shape == BoardShape::Hexagon ? "triangle_hex" : "triangle_disc",
                .paired = true};
    }
    return {.prefix = "triangle"};
}

Layout rectangle_layout(TileShape tile, int width, int height) {
    return {.tile = tile, .shape = BoardShape::Rectangle, .width = width, .height = height};
}

Center usual_center(TileShape tile) {
    return tile == TileShape::Triangle ? Center::OnPoint : Center::OnTile;
}

std::vector<Layout> layout_variants(const Layout& layout) {
    std::vector<Layout> variants = {layout};
    const auto branch = [&](auto setting, const auto& choices, bool (Layout::*matters)() const) {
        for (Layout variant : std::exchange(variants, {})) {
            for (const auto& choice :
                 std::span(choices).first((variant.*matters)() ? choices.size() : 1)) {
                variant.*setting = choice.value;
                variants.push_back(variant);
            }
        }
    };
    branch(&Layout::center, kCenters, &Layout::uses_layers);
    branch(&Layout::orientation, kOrientations, &Layout::uses_orientation);
    branch(&Layout::points, kPointings, &Layout::uses_points);
    return variants;
}

std::shared_ptr<const Grid> build_grid(const Layout& layout) {
    auto whole = std::make_shared<LatticeGrid>(layout.lattice(), layout.naming(), runs_of(layout));
    if (layout.removed.empty()) {
        return whole;
    }
    std::vector<Run> kept;
    for (const Tile tile : whole->tiles()) {
        const Cell cell = whole->cell(tile).value_or(Cell{});
        if (!std::ranges::binary_search(layout.removed, cell)) {
            extend_runs(kept, cell);
        }
    }
    return std::make_shared<LatticeGrid>(layout.lattice(), layout.naming(), std::move(kept));
}

}  // namespace tw
