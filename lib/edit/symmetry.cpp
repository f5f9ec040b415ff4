#include "edit/symmetry.hpp"

#include <algorithm>
#include <numbers>
#include <utility>

namespace tw {
namespace {

constexpr double kTolerance = 0.01;

// A hexagon has the most: six turns and six mirrors.
constexpr std::size_t kMostCopies = 12;

constexpr double kSixtySine = std::numbers::sqrt3 / 2;

constexpr NameTable<Isometry, 6> kIsometries = {{
    {"left-right", {{-1, 0}, {0, 1}}},
    {"up-down", {{1, 0}, {0, -1}}},
    {"rotate-2", {{-1, 0}, {0, -1}}},
    {"rotate-3", {{-0.5, kSixtySine}, {-kSixtySine, -0.5}}},
    {"rotate-4", {{0, 1}, {-1, 0}}},
    {"rotate-6", {{0.5, kSixtySine}, {-kSixtySine, 0.5}}},
}};

bool is_near(Point first, Point second) {
    return length(first - second) < kTolerance;
}

}  // namespace

Isometry parse_isometry(std::string_view name) {
    return require_named(kIsometries, name, "symmetry").value;
}

Symmetry::Symmetry(Point pivot, std::span<const Isometry> isometries) : pivot_(pivot) {
    for (std::size_t known = 0; known < isometries_.size(); ++known) {
        for (const Isometry& isometry : isometries) {
            const Isometry both{isometry(isometries_[known].x_axis),
                                isometry(isometries_[known].y_axis)};
            const auto is_same = [&](const Isometry& other) {
                return is_near(both.x_axis, other.x_axis) && is_near(both.y_axis, other.y_axis);
            };
            if (std::ranges::none_of(isometries_, is_same)) {
                isometries_.push_back(both);
            }
        }
        if (isometries_.size() > kMostCopies) {
            fail("no tiles have these symmetries together");
        }
    }
}

Tile Symmetry::image(int copy, const Grid& grid, Tile tile) const {
    if (copy == 0) {
        return tile;
    }
    const Point target = image(copy, grid.center(tile));
    const Tile found = grid.tile_at(target);
    if (found == kNoTile || !is_near(grid.center(found), target)) {
        return kNoTile;
    }
    const Point corner = image(copy, grid.corner(tile, 0)) - target;
    const auto is_that_corner = [&](Point other) { return is_near(other, corner); };
    return std::ranges::any_of(grid.form(found), is_that_corner) ? found : kNoTile;
}

Side Symmetry::image(int copy, const Grid& grid, Side side) const {
    const Tile tile = image(copy, grid, side.tile);
    if (tile == kNoTile) {
        return {kNoTile, 0};
    }
    const Point target = image(copy, grid.side_middle(side.tile, side.index));
    const auto distance = [&](int index) { return length(grid.side_middle(tile, index) - target); };
    return {tile, std::ranges::min(std::views::iota(0, grid.sides(tile)), {}, distance)};
}

Orbits::Orbits(const Symmetry& symmetry, const Grid& grid)
    : copies_(symmetry.copies()), images_(copies_ * grid.size()) {
    auto next = images_.begin();
    for (const Tile tile : grid.tiles()) {
        *next++ = tile;
        for (int copy = 1; copy < symmetry.copies(); ++copy) {
            const Tile image = symmetry.image(copy, grid, tile);
            *next++ = image != kNoTile ? image : tile;
        }
    }
}

Tile Orbits::first(Tile tile) const {
    return std::ranges::min(of(tile));
}

std::vector<Tile> Orbits::one_of_each(std::span<const Tile> tiles) const {
    std::vector<std::uint8_t> is_seen(images_.size() / copies_);
    std::vector<Tile> chosen;
    chosen.reserve(tiles.size());
    for (const Tile tile : tiles) {
        if (std::exchange(is_seen[first(tile)], 1) == 0) {
            chosen.push_back(tile);
        }
    }
    return chosen;
}

}  // namespace tw
