#include "output/print_plan.hpp"

#include "core/random.hpp"
#include "support/catch.hpp"
#include "support/layouts.hpp"

namespace tw {
namespace {

PrintPlan plan_squares(int width, int height, const PrintSettings& settings,
                       const PrintContents& contents = {}) {
    return plan_print(*build_grid(rectangle_layout(TileShape::Square, width, height)), settings,
                      contents);
}

bool is_printed(const PrintPlan& plan, Point point) {
    return std::ranges::any_of(plan.pages, [&](const PlannedPage& page) {
        return page.shows.widened(1e-5).touches({point, point});
    });
}

TEST_CASE("every part of every tile is on some page") {
    Random random(5);
    for (const Layout& layout : all_layouts(5)) {
        const auto grid = build_grid(layout);
        const PrintSettings settings{
            .tile_mm = random.between(50, 2000) / 10.0,
            .margin_mm = random.between(0, 300) / 10.0,
            .overlap_mm = random.between(0, 300) / 10.0,
            .paper = kHomePapers.at(random.below(kHomePapers.size())).value};
        const PrintPlan plan = plan_print(*grid, settings, {});
        int missed = 0;
        for (const Tile tile : grid->tiles()) {
            for (int side = 0; side < grid->sides(tile); ++side) {
                const Point corner = grid->corner(tile, side);
                for (const Point point : {corner, midpoint(corner, grid->corner(tile, side + 1))}) {
                    missed += is_printed(plan, plan.to_board(point)) ? 0 : 1;
                }
            }
        }
        CHECK(missed == 0);
    }
}

TEST_CASE("a board that just fills its pages takes no more") {
    // A4 prints 190 mm across, and each further page adds 185.
    const PrintSettings settings{.tile_mm = 5, .orientation = PageOrientation::Portrait};
    CHECK(plan_squares(38, 1, settings).columns == 1);
    CHECK(plan_squares(39, 1, settings).columns == 2);
    CHECK(plan_squares(75, 1, settings).columns == 2);
    CHECK(plan_squares(76, 1, settings).columns == 3);
    CHECK(plan_squares(30, 30, {.tile_mm = 190.0 / 30}).pages.size() == 1);
}

TEST_CASE("the board is centred on its pages") {
    const PrintPlan plan = plan_squares(12, 10, {});
    REQUIRE(plan.pages.size() == 2);
    CHECK(plan.pages[0].shows.low.x == Approx(-(190 + 185 - 300) / 2.0));
    CHECK(plan.pages[1].shows.low.x == Approx(plan.pages[0].shows.high.x - 5));
    CHECK(plan.pages[0].shows.low.y == Approx(-(277 - 250) / 2.0));
}

TEST_CASE("paper is turned only if that saves pages") {
    CHECK(plan_squares(4, 2, {}).pages.at(0).size == Point{210, 297});
    CHECK(plan_squares(10, 2, {}).pages.at(0).size == Point{297, 210});
}

TEST_CASE("a legend goes under the board if there is room, and else on pages of its own") {
    // 100 mm holds one column: a gap of 4, a heading of 11 and three rows of 10.
    const PrintPlan fitted = plan_squares(4, 4, {.sheet = kFitPaper}, {.legend_entries = 3});
    REQUIRE(fitted.pages.size() == 1);
    CHECK(fitted.pages[0].size == Point{120, 165});

    // A4 holds two columns of 26.
    const PrintPlan full = plan_squares(11, 16, {.sheet = kA3}, {.legend_entries = 53});
    REQUIRE(full.pages.size() == 3);
    CHECK(full.pages[0].list_part.count == 0);
    CHECK(full.pages[1].list_part.count == 52);
    CHECK(full.pages[2].list_part.first == 52);
}

TEST_CASE("tokens fill their pages, and must fit one") {
    // floor(193 / 28) by floor(274 / 28).
    const PrintPlan plan =
        plan_squares(1, 1, {}, {.tokens = std::vector<Footprint>(55, {{25, 25}})});
    REQUIRE(plan.pages.size() == 3);
    CHECK(plan.pages[1].list_part.count == 6 * 9);
    CHECK_THROWS_WITH(
        plan_squares(1, 1, {.tile_mm = 200}, {.tokens = std::vector<Footprint>(1, {{200, 200}})}),
        contains("--tile-mm 190"));
}

TEST_CASE("the number of pages is limited") {
    CHECK_THROWS_WITH(plan_squares(100, 100, {.tile_mm = 200}), contains("1,000 pages"));
}

TEST_CASE("rows of pages are named like the columns of a spreadsheet") {
    CHECK(page_name({0, 0}) == "A1");
    CHECK(page_name({25, 9}) == "Z10");
    CHECK(page_name({26, 0}) == "AA1");
    CHECK(page_name({702, 1}) == "AAA2");
}

}  // namespace
}  // namespace tw
