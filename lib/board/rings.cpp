#include "board/rings.hpp"

#include <algorithm>
#include <cassert>
#include <numbers>
#include <ranges>

#include "grid/distances.hpp"

namespace tw {
namespace {

constexpr double kTolerance = 1e-4;

// How far the innermost layer of a circle reaches.
double first_layer_radius(const Layout& layout) {
    constexpr double kAroundTile = 0.5;
    constexpr double kAroundCornerOfHexagons = 0.72;
    if (layout.center == Center::OnTile) {
        return kAroundTile;
    }
    return layout.tile == TileShape::Hexagon ? kAroundCornerOfHexagons : 1;
}

// Finds the tile itself and all that share a corner with it. This runs for every tile, so it reuses
// its queue where breadth_first would allocate one.
void find_touching(const Grid& grid, Tile tile, std::vector<Tile>& touching) {
    const double reach = 2 * length(grid.form(tile).front()) + kTolerance;
    touching.assign(1, tile);
    for (std::size_t next = 0; next < touching.size(); ++next) {
        grid.for_each_neighbor(touching[next], [&](Tile other) {
            if (length(grid.center(other) - grid.center(tile)) <= reach &&
                std::ranges::count(touching, other) == 0) {
                touching.push_back(other);
            }
        });
    }
}

// Visits the tiles that share a corner with a square or a hexagon, without measuring.
template <typename Visit>
void for_each_touching(const Grid& grid, Tile tile, const Visit& visit) {
    const int sides = grid.sides(tile);
    for (int side = 0; side < sides; ++side) {
        const Tile other = grid.neighbor(tile, side);
        if (other == kNoTile) {
            continue;
        }
        visit(other);
        for (int turn = 1; sides == 4 && turn < sides; turn += 2) {
            if (const Tile across = grid.neighbor(other, (side + turn) % sides);
                across != kNoTile) {
                visit(across);
            }
        }
    }
}

}  // namespace

Point middle_of(const Area& area) {
    if (area.is_infinite()) {
        // Triangles meet in the origin.
        const Lattice lattice = area.layout.lattice();
        return area.layout.tile == TileShape::Triangle ? Point{}
                                                       : lattice.position(lattice.center({}));
    }
    Point sum;
    for (const Tile tile : area.grid->tiles()) {
        sum = sum + area.grid->center(tile);
    }
    return sum * (1.0 / area.grid->size());
}

std::vector<int> rings_of(const Area& area) {
    const Grid& grid = *area.grid;
    const Point middle = middle_of(area);
    const auto distance = [&](Tile tile) { return length(grid.center(tile) - middle); };
    if (area.layout.shape == BoardShape::Circle && !area.has_free_polygons()) {
        const double first = first_layer_radius(area.layout) + kTolerance;
        std::vector<int> rings;
        for (const Tile tile : grid.tiles()) {
            rings.push_back(static_cast<int>(std::max(0.0, std::ceil(distance(tile) - first))));
        }
        return rings;
    }
    const double nearest = distance(grid.nearest(middle)) + kTolerance;
    const auto is_innermost = [&](Tile tile) { return distance(tile) <= nearest; };
    if (area.layout.tile != TileShape::Triangle && !area.has_free_polygons()) {
        return distances_from(grid, is_innermost, [&](Tile tile, const auto& reach) {
            for_each_touching(grid, tile, reach);
        });
    }
    std::vector<Tile> touching;
    return distances_from(grid, is_innermost, [&](Tile tile, const auto& reach) {
        find_touching(grid, tile, touching);
        std::ranges::for_each(touching, reach);
    });
}

Point RingCache::middle(const Area& area) {
    if (!middle_) {
        middle_ = middle_of(area);
    }
    return *middle_;
}

int RingCache::outermost(const Area& area) {
    if (by_ring_.empty()) {
        const std::vector<int> rings = rings_of(area);
        by_ring_.resize(std::ranges::max(rings) + 1);
        for (const Tile tile : area.grid->tiles()) {
            if (rings[tile] >= 0) {
                by_ring_[rings[tile]].push_back(tile);
            }
        }
    }
    return static_cast<int>(by_ring_.size()) - 1;
}

const std::vector<Tile>& RingCache::tiles(const Area& area, int first, int last) {
    assert(first >= 0);
    std::vector<Tile>& found = first == last ? clockwise_[first] : last_range_;
    if (first == last && !found.empty()) {
        return found;
    }
    std::vector<std::pair<double, Tile>> by_bearing;
    for (int ring = first; ring <= std::min(last, outermost(area)); ++ring) {
        for (const Tile tile : by_ring_[ring]) {
            by_bearing.emplace_back(bearing(area.grid->center(tile) - middle(area)), tile);
        }
    }
    std::ranges::sort(by_bearing);
    found.resize(by_bearing.size());
    std::ranges::copy(by_bearing | std::views::values, found.begin());
    return found;
}

double bearing(Point direction) {
    constexpr double kRounding = 1e-6;
    constexpr double kCircleRadians = 2 * std::numbers::pi;
    return std::fmod(std::atan2(direction.x, -direction.y) + kCircleRadians + kRounding,
                     kCircleRadians);
}

}  // namespace tw
