#include "board/country.hpp"

#include <algorithm>

#include "board/land_map.hpp"
#include "core/limits.hpp"

namespace tw {
namespace {

constexpr int kMostProtogamesRows = 201;

// Of the rectangle, that the outline may fill.
constexpr double kFill = 0.98;

// Coasts are thinned to about this many points along the length of a tile.
constexpr double kCoastPointsPerTile = 6;

// Only the outermost two rows and columns can reach the edge.
Box rectangle_bounds(const Lattice& lattice, int width, int height) {
    Box box;
    for (const int row : {0, std::min(1, height - 1), height - 1}) {
        for (const int column : {0, 1, width - 1}) {
            const Node center = lattice.center({row, column});
            for (const Node corner : lattice.corners(lattice.form({row, column}))) {
                box.include(lattice.position({center.x + corner.x, center.y + corner.y}));
            }
        }
    }
    return box;
}

int rows_for(const Layout& layout, const Box& land) {
    if (!(land.width() > 0 && land.height() > 0 && std::isfinite(land.width() + land.height()))) {
        fail("the outline has no area, or wraps round the whole globe");
    }
    const Box square = rectangle_bounds(layout.lattice(), layout.width, layout.width);
    const double shape = (land.height() / land.width()) * (square.width() / square.height());
    const double rows = std::ceil(layout.width * shape) + 1;
    if (layout.width <= kWidestProtogamesCountry) {
        return static_cast<int>(std::min<double>(rows, kMostProtogamesRows));
    }
    if (rows * layout.width > kMaxTiles || rows > kMaxBoardLength) {
        fail("{} tiles across would need a rectangle of more than {}; use a smaller width",
             layout.width, count_of(kMaxTiles, "tile"));
    }
    return static_cast<int>(rows);
}

void fit_into(const Box& frame, Outline& outline) {
    const Box land = outline.bounds();
    const double scale =
        kFill * std::min(frame.width() / land.width(), frame.height() / land.height());
    outline.move_points(
        [&](Point point) { return (point - land.middle()) * scale + frame.middle(); });
}

// Land if its centre is, or half of the points between its centre and its corners.
int member_under(const Grid& grid, Tile tile, LandMap& land) {
    const Point center = grid.center(tile);
    const LandMap::Ground middle = land.at(center);
    if (middle.is_land) {
        return middle.member;
    }
    std::vector<int> members;
    int land_points = 0;
    for (const Point corner : grid.form(tile)) {
        const LandMap::Ground ground = land.at(center + corner * 0.5);
        land_points += ground.is_land ? 1 : 0;
        if (ground.member != LandMap::kSea) {
            members.push_back(ground.member);
        }
    }
    if (2 * land_points < grid.sides(tile)) {
        return LandMap::kSea;
    }
    const auto votes = [&](int member) { return std::ranges::count(members, member); };
    return middle.member != LandMap::kSea ? middle.member : std::ranges::max(members, {}, votes);
}

// An island that slipped between the sample points still gets a tile.
void add_small_islands(const Grid& grid, const Outline& outline, std::vector<int>& members) {
    const auto box_of = [&](Tile tile) {
        return bounds_of(grid.form(tile)).moved(grid.center(tile));
    };
    std::vector<Box> kept;
    for (const Tile tile : grid.tiles()) {
        if (members[tile] != LandMap::kSea) {
            kept.push_back(box_of(tile));
        }
    }
    for (const LandPart& part : outline.parts) {
        const Box island = part.bounds();
        if (std::ranges::none_of(kept, [&](const Box& box) { return box.touches(island); })) {
            const Tile nearest = grid.nearest(island.middle());
            members[nearest] = members[nearest] == LandMap::kSea ? part.member : members[nearest];
            kept.push_back(box_of(nearest));
        }
    }
}

std::vector<int> members_by_tile(const Grid& grid, int width, const Outline& outline) {
    const Box tile_box = bounds_of(grid.form(0));
    LandMap land(outline.parts,
                 std::max(tile_box.width(), tile_box.height()) / kCoastPointsPerTile);
    std::vector<int> members;
    for (const Tile tile : grid.tiles()) {
        if (tile % width == 0) {
            land.forget();
        }
        members.push_back(member_under(grid, tile, land));
    }
    add_small_islands(grid, outline, members);
    return members;
}

}  // namespace

Area country_area(Layout layout, const Outline& outline, Islands islands) {
    Outline land = projected(outline, islands);
    layout.shape = BoardShape::Rectangle;
    layout.height = rows_for(layout, land.bounds());
    const std::shared_ptr<const Grid> rectangle = build_grid(layout);
    fit_into(rectangle->bounds(), land);
    const std::vector<int> members = members_by_tile(*rectangle, layout.width, land);

    layout.shape = BoardShape::Country;
    layout.runs.clear();
    for (const Tile tile : rectangle->tiles()) {
        if (members[tile] != LandMap::kSea) {
            extend_runs(layout.runs, {tile / layout.width, tile % layout.width});
        }
    }
    Area area(std::move(layout));
    area.country = Country{outline.name, islands};
    if (outline.members.size() > 1) {
        Tile tile = 0;
        for (const int member : members) {
            if (member != LandMap::kSea) {
                area.layer(kCountryLayer).set(tile++, outline.members[member]);
            }
        }
    }
    return area;
}

}  // namespace tw
