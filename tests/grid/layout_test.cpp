#include "grid/layout.hpp"

#include <numbers>

#include "grid/distances.hpp"
#include "grid/polygon_grid.hpp"
#include "support/catch.hpp"
#include "support/layouts.hpp"

using namespace tw;

namespace {

PolygonGrid as_polygons(const Grid& grid) {
    std::vector<Polygon> polygons;
    for (const Tile tile : grid.tiles()) {
        Polygon& polygon = polygons.emplace_back(Polygon{grid.id(tile), {}});
        for (int corner = 0; corner < grid.sides(tile); ++corner) {
            polygon.corners.push_back(grid.corner(tile, corner));
        }
    }
    return PolygonGrid(polygons);
}

}  // namespace

TEST_CASE("neighbours by arithmetic are the tiles that share a side, both ways") {
    for (const int size : {1, 2, 5}) {
        for (const Layout& layout : all_layouts(size)) {
            const auto grid = build_grid(layout);
            const PolygonGrid plain = as_polygons(*grid);
            for (const Tile tile : grid->tiles()) {
                for (int side = 0; side < grid->sides(tile); ++side) {
                    const Tile other = grid->neighbor(tile, side);
                    REQUIRE(other == plain.neighbor(tile, side));
                    REQUIRE((other == kNoTile || grid->side_towards(other, tile)));
                }
            }
        }
    }
}

TEST_CASE("every board is in one piece, and each tile is found by id and by cell") {
    for (const Layout& layout : all_layouts(6)) {
        const auto grid = build_grid(layout);
        const std::vector<int> steps = distances_from(*grid, [](Tile tile) { return tile == 0; });
        CHECK(std::ranges::count(steps, kUnreached) == 0);
        for (const Tile tile : grid->tiles()) {
            REQUIRE(grid->find(grid->id(tile)) == tile);
            REQUIRE(grid->find(*grid->cell(tile)) == tile);
        }
    }
}

TEST_CASE("only the exact spelling of an id is found") {
    const auto grid = build_grid({});
    CHECK(grid->find("hex_0_-1") != kNoTile);
    for (const char* id : {"hex_00_1", "hex_+0_1", "hex_-0_1", "hex_0", "hex_0_1_", "hex_0_9", "",
                           "square_0_1", "hex_4294967296_0"}) {
        CHECK(grid->find(id) == kNoTile);
    }
}

TEST_CASE("tiles have size 1") {
    using std::numbers::sqrt3;
    const auto area_of = [](TileShape tile) {
        return signed_area(build_grid(rectangle_layout(tile, 2, 2))->form(0));
    };
    CHECK(area_of(TileShape::Square) == Approx(1));
    CHECK(area_of(TileShape::Hexagon) == Approx(sqrt3 / 2));
    CHECK(area_of(TileShape::Triangle) == Approx(sqrt3 / 4));

    // The default board of 91 hexagons is 275 by 245.4 mm with 25 mm tiles.
    const Box bounds = build_grid({})->bounds();
    CHECK(bounds.width() * 25 == Approx(275));
    CHECK(bounds.height() * 25 == Approx(245.4).margin(0.05));
}

TEST_CASE("counts follow their formulas") {
    for (int size = 1; size <= 12; ++size) {
        const auto count = [size](TileShape tile, BoardShape shape, Center center) {
            return build_grid({.tile = tile,
                               .shape = shape,
                               .center = center,
                               .layers = size,
                               .side = size})
                ->size();
        };
        CHECK(count(TileShape::Hexagon, BoardShape::Hexagon, Center::OnTile) ==
              3 * size * (size - 1) + 1);
        CHECK(count(TileShape::Hexagon, BoardShape::Hexagon, Center::OnPoint) == 3 * size * size);
        CHECK(count(TileShape::Triangle, BoardShape::Hexagon, Center::OnPoint) == 6 * size * size);
        CHECK(count(TileShape::Triangle, BoardShape::Hexagon, Center::OnTile) ==
              6 * size * (size - 1) + 1);
        CHECK(count(TileShape::Triangle, BoardShape::Triangle, Center::OnTile) == size * size);
        CHECK(count(TileShape::Hexagon, BoardShape::Triangle, Center::OnTile) ==
              size * (size + 1) / 2);
        CHECK(count(TileShape::Square, BoardShape::Triangle, Center::OnTile) ==
              (size * size + 1) / 2);
    }
}

TEST_CASE("a board over the limit is refused before it is built") {
    CHECK_THROWS_WITH(build_grid(rectangle_layout(TileShape::Square, 100'000, 100'000)),
                      contains("10,000,000,000 tiles"));
}
