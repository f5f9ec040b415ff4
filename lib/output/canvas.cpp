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

double default_tile_pixels(const Box& bounds, const PictureSize& size) {
    const double most = kDefaultLongestSide / std::max(bounds.width(), bounds.height());
    const double usual = size.pixel_art ? kDefaultPixelArtZoom : kDefaultTilePixels;
    return std::min(std::max(usual, size.least_tile_pixels), most < 1 ? most : std::floor(most));
}

double dots_per_unit(const Box& bounds, const PictureSize& size) {
    if (!size.width && !size.height) {
        return size.tile_pixels.value_or(
            size.native_tile_pixels.value_or(default_tile_pixels(bounds, size)));
    }
    const auto fitting_scale = [&](std::optional<int> dots, double length) {
        if (dots && *dots <= 2 * size.bleed) {
            fail("the bleed leaves nothing of {}; ask for more", count_of(*dots, "pixel"));
        }
        return dots ? (*dots - 2 * size.bleed) / length : Box::kFar;
    };
    return std::min(fitting_scale(size.width, bounds.width()),
                    fitting_scale(size.height, bounds.height()));
}

}  // namespace

Canvas canvas_for(const Box& bounds, const PictureSize& size) {
    double scale = dots_per_unit(bounds, size);
    const auto side = [&](std::optional<int> given, double length) {
        return given ? *given
                     : whole_pixels(length * scale + 2 * size.bleed / size.scale.value_or(1));
    };
    Point pixels{side(size.width, bounds.width()), side(size.height, bounds.height())};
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
