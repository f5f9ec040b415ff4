// A rectangle of a picture's pixels that is being drawn on.
#pragma once

#include <algorithm>
#include <cassert>
#include <cmath>

#include "grid/rect.hpp"
#include "image/pixel.hpp"
#include "scene/path.hpp"

namespace tw {

// Returns the top left corner of a pixel.
inline Point pixel_corner(Coord pixel) {
    return {static_cast<double>(pixel.x), static_cast<double>(pixel.y)};
}

inline Box pixel_bounds(const Rect& pixels) {
    return {pixel_corner(pixels.low), pixel_corner(pixels.end())};
}

// Returns the pixels that `box` touches. What is too far away for any picture is brought nearer.
inline Rect pixels_under(const Box& box) {
    static constexpr double kReach = 1 << 29;
    const auto near = [](double value) {
        return static_cast<int>(std::clamp(value, -kReach, kReach));
    };
    return {{near(std::floor(box.low.x)), near(std::floor(box.low.y))},
            {near(std::ceil(box.high.x)) - 1, near(std::ceil(box.high.y)) - 1}};
}

// Returns the pixels that drawing may touch. One more all round allows for snapping and hairlines.
inline Rect reach_of(const Box& bounds, const Transform& to_pixels) {
    return pixels_under(to_pixels(bounds).widened(1));
}

// Drawings that are snapped alike give equal pixels, which can be reused and compress well.
enum class Snapping : std::uint8_t { WholePixels = 1, QuarterPixels = 4 };

inline Point snapped(Point point, Snapping snapping) {
    // Round sizes put corners at exactly a half, where noise would send them either way.
    constexpr double kRounding = 0.50031;
    const auto steps = static_cast<double>(snapping);
    return {std::floor(point.x * steps + kRounding) / steps,
            std::floor(point.y * steps + kRounding) / steps};
}

struct PixelWindow {
    Pixel* first = nullptr;  // At the top left of the box.
    int stride = 0;
    Rect box;

    // `x` and `y` are counted in the whole picture.
    Pixel* at(int x, int y) const {
        return first + std::ptrdiff_t{y - box.low.y} * stride + (x - box.low.x);
    }

    PixelWindow part(const Rect& inner) const {
        assert(inner.empty() || box.contains(inner));
        return {at(inner.low.x, inner.low.y), stride, inner};
    }
};

}  // namespace tw
