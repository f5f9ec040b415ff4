#include "board/country.hpp"

#include <algorithm>

#include "board/land_map.hpp"
#include "core/limits.hpp"
#include "grid/box_index.hpp"
#include "grid/paths.hpp"

namespace tw {
namespace {

constexpr int kMaxProtogamesRows = 201;

// The share of the rectangle's width or height that the outline may fill.
constexpr double kFillFraction = 0.98;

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
        return static_cast<int>(std::min<double>(rows, kMaxProtogamesRows));
    }
    if (rows * layout.width > kMaxTiles || rows > kMaxBoardLength) {
        fail("{} tiles across would need a rectangle of more than {}; use a smaller width",
             layout.width, count_of(kMaxTiles, "tile"));
    }
    return static_cast<int>(rows);
}

double fitting_scale(const Box& frame, const Box& land) {
    return kFillFraction * std::min(frame.width() / land.width(), frame.height() / land.height());
}

void fit_into(const Box& frame, Outline& outline) {
    const Box land = outline.bounds();
    const double scale = fitting_scale(frame, land);
    outline.move_points(
        [&](Point point) { return (point - land.middle()) * scale + frame.middle(); });
}

// Returns the member that a tile belongs to, or kSea. A tile is land if its centre is, or if at
// least half of the points midway between its centre and its corners are.
int member_under(const Grid& grid, Tile tile, LandMap& land) {
    const Point center = grid.center(tile);
    const LandMap::Sample middle = land.at(center);
    if (middle.is_land) {
        return middle.member;
    }
    std::vector<int> members;
    int land_points = 0;
    for (const Point corner : grid.form(tile)) {
        const LandMap::Sample sample = land.at(center + corner * 0.5);
        land_points += sample.is_land ? 1 : 0;
        if (sample.member != LandMap::kSea) {
            members.push_back(sample.member);
        }
    }
    if (2 * land_points < grid.sides(tile)) {
        return LandMap::kSea;
    }
    const auto votes = [&](int member) { return std::ranges::count(members, member); };
    return middle.member != LandMap::kSea ? middle.member : std::ranges::max(members, {}, votes);
}

Tile tile_under(const Grid& grid, Point point) {
    const Tile tile = grid.tile_at(point);
    return tile != kNoTile ? tile : grid.nearest(point);
}

// An island that slipped between the sample points still gets a tile.
void add_small_islands(const Grid& grid, const Outline& outline, std::vector<int>& members) {
    constexpr double kCellTiles = 4;
    const auto box_of = [&](Tile tile) {
        return bounds_of(grid.form(tile)).moved(grid.center(tile));
    };
    BoxIndex land(kCellTiles);
    for (const Tile tile : grid.tiles()) {
        if (members[tile] != LandMap::kSea) {
            land.add(box_of(tile), tile);
        }
    }
    for (const LandPart& part : outline.parts) {
        const Box island = part.bounds();
        bool is_shown = false;
        land.search(island, [&](Tile tile) {
            is_shown = is_shown || box_of(tile).touches(island);
            return false;
        });
        if (!is_shown) {
            const Tile nearest = tile_under(grid, island.middle());
            members[nearest] = members[nearest] == LandMap::kSea ? part.member : members[nearest];
            land.add(box_of(nearest), nearest);
        }
    }
}

// Gives each member without a tile one that it lies on, or else one beside that, unless it is the
// last of another member. Returns the names of those that got none.
std::vector<std::string> add_small_members(const Grid& grid, const Outline& outline,
                                           std::vector<int>& members) {
    std::vector<int> counts(outline.members.size());
    for (const int member : members) {
        if (member != LandMap::kSea) {
            ++counts[member];
        }
    }
    const auto can_be_spared = [&](Tile tile) {
        return members[tile] == LandMap::kSea || counts[members[tile]] > 1;
    };
    std::vector<const LandPart*> parts(outline.parts.size());
    std::ranges::transform(outline.parts, parts.begin(),
                           [](const LandPart& part) { return &part; });
    std::ranges::stable_sort(parts, std::greater(), &LandPart::area);
    for (const LandPart* part : parts) {
        if (counts[part->member] > 0) {
            continue;
        }
        const std::vector<Tile> near =
            tiles_within(grid, tile_under(grid, part->bounds().middle()), 1);
        if (const auto tile = std::ranges::find_if(near, can_be_spared); tile != near.end()) {
            if (const int owner = std::exchange(members[*tile], part->member);
                owner != LandMap::kSea) {
                --counts[owner];
            }
            ++counts[part->member];
        }
    }
    std::vector<std::string> missing;
    for (std::size_t member = 0; member < counts.size(); ++member) {
        if (counts[member] == 0) {
            missing.push_back(quote(outline.members[member]));
        }
    }
    return missing;
}

std::vector<int> members_by_tile(const Grid& grid, int width, const Outline& outline) {
    const Box tile_box = bounds_of(grid.form(0));
    LandMap land(outline.parts,
                 std::max(tile_box.width(), tile_box.height()) / kCoastPointsPerTile);
    std::vector<int> members;
    for (const Tile tile : grid.tiles()) {
        if (tile % width == 0) {
            land.clear_cache();
        }
        members.push_back(member_under(grid, tile, land));
    }
    add_small_islands(grid, outline, members);
    return members;
}

// `repair` may change which member each tile of the rectangle belongs to.
template <typename Repair>
Area cut_to_outline(Layout layout, const Outline& outline, Islands islands, Repair repair) {
    Outline land = projected(outline, islands);
    layout.shape = BoardShape::Rectangle;
    layout.height = rows_for(layout, land.bounds());
    const std::shared_ptr<const Grid> rectangle = build_grid(layout);
    fit_into(rectangle->bounds(), land);
    std::vector<int> members = members_by_tile(*rectangle, layout.width, land);
    repair(*rectangle, land, members);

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

}  // namespace

Projection projection_for(const Layout& layout, const Outline& outline, Islands islands) {
    const Outline flat = projected(outline, islands);
    const Box land = flat.bounds();
    const Box frame = rectangle_bounds(layout.lattice(), layout.width, layout.height);
    const double scale = fitting_scale(frame, land);
    return {flat.middle, frame.middle() - land.middle() * scale, scale};
}

Area country_area(Layout layout, const Outline& outline, Islands islands) {
    return cut_to_outline(std::move(layout), outline, islands, [](auto&... /*unchanged*/) {});
}

Area country_area_with_all_members(Layout layout, const Outline& outline, Islands islands,
                                   const Warn& warn) {
    const auto repair = [&](const Grid& grid, const Outline& land, std::vector<int>& members) {
        const std::vector<std::string> missing = add_small_members(grid, land, members);
        if (!missing.empty()) {
            warn(fmt::format("at this --width there is no room for {}: {}",
                             count_of(std::ssize(missing), "region"), join(missing, ", ")));
        }
    };
    return cut_to_outline(std::move(layout), outline, islands, repair);
}

}  // namespace tw
