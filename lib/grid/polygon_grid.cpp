#include "grid/polygon_grid.hpp"

#include <utility>

namespace tw {
namespace {

constexpr int kTilesPerRow = 64;

// Corners closer than this, in tile sizes, are one corner.
constexpr double kTolerance = 0.002;

// Gives one number to all points that lie within the tolerance of each other.
class CornerNumbers {
public:
    int number(Point point) {
        const std::int64_t x = std::llround(point.x / kTolerance);
        const std::int64_t y = std::llround(point.y / kTolerance);
        for (const std::int64_t near_x : {x, x - 1, x + 1}) {
            const auto found = numbers_.lower_bound({near_x, y - 1});
            if (found != numbers_.end() && found->first <= std::pair(near_x, y + 1)) {
                return found->second;
            }
        }
        const auto next = static_cast<int>(numbers_.size());
        numbers_.emplace(std::pair(x, y), next);
        return next;
    }

private:
    std::map<std::pair<std::int64_t, std::int64_t>, int> numbers_;
};

}  // namespace

PolygonGrid::PolygonGrid(std::vector<Polygon> polygons) {
    if (polygons.empty()) {
        fail("a board needs at least one tile");
    }
    for (Polygon& polygon : polygons) {
        add(std::move(polygon));
    }
    link_neighbors();
}

void PolygonGrid::add(Polygon polygon) {
    Form& form = polygon.corners;
    if (form.size() < 3 || form.size() > kMaxPolygonCorners) {
        fail("tile {} has {}; it needs from 3 to {}", quote(polygon.id),
             count_of(std::ssize(form), "corner"), kMaxPolygonCorners);
    }
    if (!tiles_by_id_.emplace(polygon.id, static_cast<Tile>(ids_.size())).second) {
        fail("duplicate tile id {}; every tile needs its own", quote(polygon.id));
    }
    Point sum;
    for (const Point point : form) {
        sum = sum + point;
    }
    const Point middle = sum * (1.0 / static_cast<double>(form.size()));
    for (Point& point : form) {
        point = point - middle;
    }
    if (signed_area(form) < 0) {
        std::ranges::reverse(form);
    }
    ids_.push_back(std::move(polygon.id));
    centers_.push_back(middle);
    neighbors_.emplace_back(form.size(), kNoTile);
    forms_.push_back(std::move(form));
}

// Two clockwise polygons run along their shared side in opposite directions.
void PolygonGrid::link_neighbors() {
    CornerNumbers corners;
    std::map<std::pair<int, int>, std::pair<Tile, int>> open_sides;
    for (Tile tile = 0; tile < std::ssize(ids_); ++tile) {
        const Form& outline = forms_[tile];
        for (int side = 0; side < std::ssize(outline); ++side) {
            const int from = corners.number(centers_[tile] + outline[side]);
            const int to = corners.number(centers_[tile] + outline[(side + 1) % outline.size()]);
            const auto opposite = open_sides.find({to, from});
            if (opposite == open_sides.end() || opposite->second.first == tile) {
                open_sides.emplace(std::pair(from, to), std::pair(tile, side));
                continue;
            }
            const auto [other, other_side] = opposite->second;
            neighbors_[tile][side] = other;
            neighbors_[other][other_side] = tile;
            open_sides.erase(opposite);
        }
    }
}

Tile PolygonGrid::tile_at(Point point) const {
    const Tile tile = nearest(point);
    for (int side = 0; side < sides(tile); ++side) {
        if (cross(corner(tile, side + 1) - corner(tile, side), point - corner(tile, side)) < 0) {
            return kNoTile;
        }
    }
    return tile;
}

Tile PolygonGrid::find(std::string_view id) const {
    const auto found = tiles_by_id_.find(id);
    return found == tiles_by_id_.end() ? kNoTile : found->second;
}

std::vector<int> PolygonGrid::row_lengths() const {
    std::vector<int> lengths;
    for (int left = size(); left > 0; left -= kTilesPerRow) {
        lengths.push_back(std::min(left, kTilesPerRow));
    }
    return lengths;
}

}  // namespace tw
