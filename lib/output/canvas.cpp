#include "output/canvas.hpp"

#include "core/text.hpp"

namespace tw {
namespace {

constexpr double kDefaultTilePixels = 64;
constexpr double kDefaultPixelArtZoom = 4;
constexpr double kDefaultLongestSide = 8192;

// Rounding noise must not add a row of pixels.
double whole_pixels(double length) {
    constexpr double kNoise = 1e-4;
    return std::max(1.0, std::ceil(length - kNoise));
}

double default_tile_pixels(const Box& bounds, bool pixel_art) {
    const double most = kDefaultLongestSide / std::max(bounds.width(), bounds.height());
    return std::min(pixel_art ? kDefaultPixelArtZoom : kDefaultTilePixels,
                    most < 1 ? most : std::floor(most));
}

}  // namespace

Canvas canvas_for(const Box& bounds, const PictureSize& size) {
    const double by_default =
        size.native_tile_pixels.value_or(default_tile_pixels(bounds, size.pixel_art));
    double scale =
        size.width ? *size.width / bounds.width() : size.tile_pixels.value_or(by_default);
    Point pixels{whole_pixels(bounds.width() * scale), whole_pixels(bounds.height() * scale)};
    if (size.scale) {
        scale *= *size.scale;
        pixels = {whole_pixels(pixels.x * *size.scale), whole_pixels(pixels.y * *size.scale)};
    }
    if (std::max(pixels.x, pixels.y) > kMaxPictureSide) {
        fail("the picture would be {:.0f} by {:.0f}, and a side is limited to {}; ask for less",
             pixels.x, pixels.y, count_of(kMaxPictureSide, "pixel"));
    }
    const Point offset = pixels * 0.5 - bounds.middle() * scale;
    const Point whole{std::round(offset.x), std::round(offset.y)};
    return {pixels, {scale, size.pixel_art ? whole : offset}, size.dpi};
}

}  // namespace tw
