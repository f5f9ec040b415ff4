#include "output/path_culling.hpp"

#include "core/random.hpp"
#include "output/png_writer.hpp"
#include "support/catch.hpp"

namespace tw {
namespace {

// Returns two figures that wander in and out of the unit square.
Path wandering_path(Random& random) {
    Path path;
    for (int figure = 0; figure < 2; ++figure) {
        Point at{0.5, 0.5};
        const auto step = [&] {
            return at =
                       at + Point{random.between(-60, 60) / 100.0, random.between(-60, 60) / 100.0};
        };
        path.move_to(step());
        for (int count = 0; count < 40; ++count) {
            if (random.chance(700)) {
                path.line_to(step());
            } else {
                const std::array points = {step(), step(), step()};
                path.curve_to(points[0], points[1], points[2]);
            }
            if (random.chance(30)) {
                path.close();
            }
        }
    }
    return path;
}

// A stamp is never culled, so it shows the shape as it is.
std::vector<Pixel> unit_square_of(const Shape& shape) {
    Scene scene;
    const Drawing drawing{.shapes = {shape}, .clip = Path().rectangle({{}, {1, 1}})};
    scene.add({"shape", {Stamp{std::make_shared<Drawing>(drawing)}}});
    return paint_pixels(scene, {{32, 32}, {32}}, {});
}

TEST_CASE("a culled shape has fewer points, and looks the same in its window") {
    Random random(6);
    std::size_t all_points = 0;
    std::size_t kept_points = 0;
    for (int round = 0; round < 30; ++round) {
        const Stroke stroke{kBlack, 0.1, Stroke::Cap::Butt, round % 5 == 0 ? 0.2 : 0, 0.1};
        const Shape shape{wandering_path(random), rgb(0xff0000, 99), stroke};
        const Shape near = culled(shape, {{}, {1, 1}});
        // Cairo's smoothing depends a little on the other edges in a row of pixels.
        CHECK(std::ranges::equal(unit_square_of(near), unit_square_of(shape),
                                 [](Pixel first, Pixel second) {
                                     return std::abs(alpha_of(first) - alpha_of(second)) < 20;
                                 }));
        all_points += shape.path.points.size();
        kept_points += near.path.points.size();
    }
    CHECK(kept_points < all_points * 2 / 3);
}

}  // namespace
}  // namespace tw
