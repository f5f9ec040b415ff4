#include "output/tile_filler.hpp"

#include "core/random.hpp"
#include "support/catch.hpp"
#include "support/layouts.hpp"

namespace tw {
namespace {

// The part of a polygon on the inner side of a clockwise edge.
Form cut(const Form& polygon, Point from, Point to) {
    Form kept;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Point here = polygon[index];
        const Point next = polygon[(index + 1) % polygon.size()];
        const double depth = cross(to - from, here - from);
        const double next_depth = cross(to - from, next - from);
        if (depth >= 0) {
            kept.push_back(here);
        }
        if ((depth >= 0) != (next_depth >= 0)) {
            kept.push_back(here + (next - here) * (depth / (depth - next_depth)));
        }
    }
    return kept;
}

// The plain twin: clips the pixel to each tile, and weighs the tiles' reds by those areas.
double expected_red(const Tiling& tiling, const Transform& to_pixels, Point pixel) {
    double red = 0;
    for (const Tile tile : tiling.grid->tiles()) {
        const auto corner = [&](int index) {
            return snapped(to_pixels(tiling.grid->corner(tile, index)), Snapping::QuarterPixels);
        };
        Form part = Path().rectangle(box_at(pixel, {1, 1})).points;
        for (int side = 0; side < tiling.grid->sides(tile) && !part.empty(); ++side) {
            part = cut(part, corner(side), corner(side + 1));
        }
        const Color color = tiling.face(tile).color;
        red += part.empty() ? 0 : signed_area(part) * color.red * color.alpha / Color::kFull;
    }
    return red;
}

Tiling random_tiling(const Layout& layout, Random& random) {
    Tiling tiling{build_grid(layout)};
    for (const Tile tile : tiling.grid->tiles()) {
        const auto color = static_cast<std::uint32_t>(random.next());
        tiling.faces.push_back({"", tiling.grid->form(tile), rgb(color, tile % 3 == 0 ? 99 : 255)});
        tiling.face_numbers.push_back(tile);
    }
    return tiling;
}

TEST_CASE("a pixel is the sum of the tiles that cover it, each by its area") {
    Random random(4);
    for (const Layout& layout : all_layouts(2)) {
        const Tiling tiling = random_tiling(layout, random);
        // The window cuts through the board on every side.
        const Transform to_pixels = fitting(
            tiling.grid->bounds(), box_at({-2.3, 4.1}, {random.between(90, 200) / 10.0, 17}));
        const Rect box = Rect::at({1, 7}, 10, 10);
        std::vector<Pixel> pixels(100, to_pixel(kBlack));
        const PixelWindow window{pixels.data(), box.width(), box};
        fill_tiles(tiling, tiles_within(tiling, tiling.grid->bounds()), to_pixels, window);
        for (int index = 0; index < 100; ++index) {
            const Coord pixel = box.low + Coord{index % 10, index / 10};
            REQUIRE(to_color(*window.at(pixel.x, pixel.y)).red ==
                    Approx(expected_red(tiling, to_pixels, pixel_corner(pixel))).margin(0.51));
        }
    }
}

}  // namespace
}  // namespace tw
