// A rectangle of a picture's pixels that is being drawn on.
#pragma once

#include <algorithm>
#include <cmath>

#include "image/pixel.hpp"
#include "scene/path.hpp"

namespace tw {

// From the left and top up to, but not including, the right and bottom.
struct PixelBox {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    int width() const { return right - left; }
    int height() const { return bottom - top; }
    bool empty() const { return right <= left || bottom <= top; }
    Point corner() const { return {static_cast<double>(left), static_cast<double>(top)}; }
    Box box() const {
        return {corner(), {static_cast<double>(right), static_cast<double>(bottom)}};
    }

    PixelBox moved(int x, int y) const { return {left + x, top + y, right + x, bottom + y}; }

    PixelBox operator&(const PixelBox& other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
};

// The pixels that `box` touches. What is too far away to be in any picture is brought nearer.
inline PixelBox pixels_under(const Box& box) {
    static constexpr double kReach = 1 << 29;
    const auto near = [](double value) {
        return static_cast<int>(std::clamp(value, -kReach, kReach));
    };
    return {near(std::floor(box.low.x)), near(std::floor(box.low.y)), near(std::ceil(box.high.x)),
            near(std::ceil(box.high.y))};
}

// One pixel more all round allows for snapping and hairlines.
inline PixelBox reach_of(const Box& bounds, const Transform& to_pixels) {
    return pixels_under(to_pixels(bounds).widened(1));
}

// Things that sit alike within their pixels come out alike, to be reused and to compress well.
enum class Placing : std::uint8_t { WholePixels = 1, QuarterPixels = 4 };

inline Point snapped(Point point, Placing placing) {
    // Not exactly a half, where round sizes put corners and noise would send them either way.
    constexpr double kRounding = 0.50031;
    const auto steps = static_cast<double>(placing);
    return {std::floor(point.x * steps + kRounding) / steps,
            std::floor(point.y * steps + kRounding) / steps};
}

struct PixelWindow {
    Pixel* first = nullptr;  // At the top left of the box.
    int stride = 0;
    PixelBox box;

    // `x` and `y` are counted in the whole picture.
    Pixel* at(int x, int y) const {
        return first + std::ptrdiff_t{y - box.top} * stride + (x - box.left);
    }

    // `inner` must lie within the box.
    PixelWindow part(const PixelBox& inner) const {
        return {at(inner.left, inner.top), stride, inner};
    }
};

}  // namespace tw
