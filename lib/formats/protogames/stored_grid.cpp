#include "formats/protogames/stored_grid.hpp"

#include <algorithm>

namespace tw::protogames {
namespace {

// In tile sizes.
constexpr double kMaxDrift = 0.05;

// In pixels: across the flats of a hexagon, along the side of a square or triangle.
double tile_size(const Polygon& polygon, TileShape shape) {
    const Box box = bounds_of(polygon.corners);
    return shape == TileShape::Triangle ? std::max(box.width(), box.height())
                                        : std::min(box.width(), box.height());
}

void scale_to_tile_size(std::vector<Polygon>& polygons, TileShape shape) {
    constexpr double kMinTileSize = 1e-3;
    const double size = tile_size(polygons.front(), shape);
    if (!(size > kMinTileSize)) {
        fail("tile {} has no area", quote(polygons.front().id));
    }
    for (Polygon& polygon : polygons) {
        for (Point& corner : polygon.corners) {
            corner = corner * (1 / size);
        }
    }
}

Point box_middle(const Grid& grid, Tile tile) {
    return grid.center(tile) + bounds_of(grid.form(tile)).middle();
}

bool matches_grid(const Grid& grid, std::span<const Polygon> stored) {
    if (std::ssize(stored) != grid.size()) {
        return false;
    }
    std::optional<Point> shift;
    return std::ranges::all_of(stored, [&](const Polygon& polygon) {
        const Tile tile = grid.find(polygon.id);
        if (tile == kNoTile) {
            return false;
        }
        const Point offset = bounds_of(polygon.corners).middle() - box_middle(grid, tile);
        shift = shift.value_or(offset);
        return length(offset - *shift) < kMaxDrift;
    });
}

}  // namespace

std::optional<Layout> infinite_layout_for(std::string_view id) {
    for (const Named<TileShape>& tile : kTileShapes) {
        for (const Layout& layout : layout_variants({tile.value, BoardShape::Infinite})) {
            if (layout.naming().parse(id)) {
                return layout;
            }
        }
    }
    return std::nullopt;
}

std::vector<Run> runs_from_ids(const Layout& layout, std::span<const std::string_view> ids) {
    std::vector<Cell> cells;
    for (const std::string_view id : ids) {
        const std::optional<Cell> cell = layout.naming().parse(id);
        if (!cell) {
            return {};
        }
        cells.push_back(*cell);
    }
    return runs_through(std::move(cells));
}

Area area_for_stored_tiles(BoardConfig config, std::vector<Polygon> stored) {
    Layout& layout = config.layout;
    if (stored.empty() && !layout.uses_runs()) {
        return Area(layout);
    }
    if (stored.empty()) {
        fail("a country or infinite board needs at least one tile");
    }
    layout = infinite_layout_for(stored.front().id).value_or(layout);
    scale_to_tile_size(stored, layout.tile);
    if (layout.uses_runs()) {
        std::vector<std::string_view> ids(stored.size());
        std::ranges::transform(stored, ids.begin(), &Polygon::id);
        layout.runs = runs_from_ids(layout, ids);
    }
    if (!layout.uses_runs() || !layout.runs.empty()) {
        Area area(layout);
        // Far out on an infinite board pixels are too coarse to compare, and ids say it all.
        if (layout.shape == BoardShape::Infinite || matches_grid(*area.grid, stored)) {
            area.country = config.country;
            // Which country each tile is in is not stored, but the atlas knows.
            return matching_atlas_area(area).value_or(area);
        }
    }
    Area area(layout, std::make_shared<PolygonGrid>(std::move(stored)));
    area.country = config.country;
    return area;
}

}  // namespace tw::protogames
