#include "grid/adjacency.hpp"

#include <algorithm>
#include <cmath>

namespace tw {
namespace {

Node in_units(Point point) {
    return {std::llround(point.x * Adjacency::kUnit), std::llround(point.y * Adjacency::kUnit)};
}

// Adds the tiles that meet at the corner where a side ends, going round it one way until the ring
// closes or the board ends. `turn` is 1 for the side's first corner, and -1 for its second.
void add_round_corner(const Grid& grid, Tile origin, int side, int turn, std::vector<Tile>& found) {
    constexpr int kMostAtCorner = 12;
    Tile tile = origin;
    for (int count = 0; count < kMostAtCorner; ++count) {
        const Tile next = grid.neighbor(tile, side);
        if (next == kNoTile || next == origin) {
            return;
        }
        found.push_back(next);
        const int sides = grid.sides(next);
        side = (grid.side_towards(next, tile).value_or(0) + turn + sides) % sides;
        tile = next;
    }
}

}  // namespace

Adjacency::Adjacency(std::shared_ptr<const Grid> grid)
    : grid_(std::move(grid)), corners_([this] { return find_corners(); }) {
    for (const Tile tile : grid_->tiles()) {
        positions_.push_back(in_units(grid_->center(tile)));
        grid_->for_each_neighbor(tile, [&](Tile other) { sides_.tiles.push_back(other); });
        sides_.end_list();
        if (std::ssize(beside(tile)) < grid_->sides(tile)) {
            rim_.push_back(tile);
        }
    }
}

Adjacency::Lists Adjacency::find_corners() const {
    Lists lists;
    std::vector<Tile> found;
    for (const Tile tile : grid_->tiles()) {
        found.clear();
        for (int side = 0; side < grid_->sides(tile); ++side) {
            add_round_corner(*grid_, tile, side, 1, found);
            add_round_corner(*grid_, tile, side, -1, found);
        }
        std::ranges::sort(found);
        std::ranges::unique_copy(found, std::back_inserter(lists.tiles));
        lists.end_list();
    }
    return lists;
}

}  // namespace tw
