#include "grid/paths.hpp"

#include "core/random.hpp"
#include "support/catch.hpp"
#include "support/layouts.hpp"

using namespace tw;

namespace {

// Gap-free, and one tile wide: a tile touches the ones before and after it, and no other.
void check_line(const Grid& grid, Tile from, Tile to) {
    const std::vector<Tile> line = straight_line(grid, from, to);
    REQUIRE((line.front() == from && line.back() == to));
    for (std::size_t first = 0; first < line.size(); ++first) {
        for (std::size_t second = first + 1; second < line.size(); ++second) {
            REQUIRE(line[first] != line[second]);
            REQUIRE(grid.side_towards(line[first], line[second]).has_value() ==
                    (second == first + 1));
        }
    }
}

}  // namespace

TEST_CASE("lines are gap-free and thin on every layout") {
    Random random(1);
    for (const Layout& layout : all_layouts(7)) {
        const auto grid = build_grid(layout);
        for (int trial = 0; trial < 40; ++trial) {
            check_line(*grid, random.below(grid->size()), random.below(grid->size()));
        }
    }
}

TEST_CASE("a line keeps within a tile of the straight way") {
    Random random(2);
    for (const auto& tile : kTileShapes) {
        const auto grid = build_grid(rectangle_layout(tile.value, 30, 30));
        for (int trial = 0; trial < 50; ++trial) {
            const Tile from = random.below(450);
            const Tile to = 450 + random.below(450);
            const Point way = grid->center(to) - grid->center(from);
            for (const Tile step : straight_line(*grid, from, to)) {
                REQUIRE(std::abs(cross(way, grid->center(step) - grid->center(from))) <=
                        length(way));
            }
        }
    }
}

TEST_CASE("a line goes round a hole, and jumps between islands") {
    const auto board = [](std::vector<Run> runs) {
        return build_grid(
            {.tile = TileShape::Square, .shape = BoardShape::Infinite, .runs = std::move(runs)});
    };
    const auto horseshoe = board({{{0, 0}, 1}, {{0, 2}, 1}, {{1, 0}, 3}});
    CHECK(straight_line(*horseshoe, 0, 1) == std::vector<Tile>{0, 2, 3, 4, 1});
    const auto islands = board({{{0, 0}, 2}, {{0, 5}, 2}});
    CHECK(straight_line(*islands, 0, 3) == std::vector<Tile>{0, 1, 2, 3});
    CHECK(shortest_path(*islands, 0, 3).empty());
}

TEST_CASE("a point just inside any corner is in that tile") {
    for (const Layout& layout : all_layouts(3)) {
        const auto grid = build_grid(layout);
        for (const Tile tile : grid->tiles()) {
            for (const Point corner : grid->form(tile)) {
                REQUIRE(grid->tile_at(grid->center(tile) + corner * 0.99) == tile);
            }
        }
    }
}
