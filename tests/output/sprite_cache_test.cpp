#include "output/sprite_cache.hpp"

#include "core/random.hpp"
#include "support/catch.hpp"

namespace tw {
namespace {

// A window one pixel wide has no room for a whole run, so it is painted by plain over().
TEST_CASE("a sprite paints the same at once as column by column") {
    Random random(5);
    const auto any_color = [&] {
        return rgb(static_cast<std::uint32_t>(random.next()),
                   static_cast<std::uint8_t>(random.next()));
    };
    const Rect box = Rect::at({3, -2}, 30, 20);
    std::vector<Pixel> ground(box.area());
    std::ranges::generate(ground, [&] { return to_pixel(any_color()); });
    for (int round = 0; round < 10; ++round) {
        const Shape ring{Path().ellipse({}, {14, 8}), any_color(), Stroke{any_color(), 3}};
        const Stamp stamp{std::make_shared<Drawing>(Drawing{"ring", {ring}}),
                          {1, {round * 3.3, 7}}};
        std::vector<Pixel> whole = ground;
        std::vector<Pixel> by_columns = ground;
        SpriteCache sprites;
        sprites.draw(stamp, bounds_of(ring), Snapping::QuarterPixels,
                     {whole.data(), box.width(), box});
        const PixelWindow window{by_columns.data(), box.width(), box};
        for (int x = box.low.x; x <= box.high.x; ++x) {
            sprites.draw(stamp, bounds_of(ring), Snapping::QuarterPixels,
                         window.part(Rect::at({x, box.low.y}, 1, box.height())));
        }
        CHECK((whole != ground));
        CHECK((whole == by_columns));
    }
}

}  // namespace
}  // namespace tw
