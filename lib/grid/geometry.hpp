// Points and boxes in the plane. x grows to the right and y grows down.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

namespace tw {

struct Point {
    double x = 0;
    double y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(double factor) const { return {x * factor, y * factor}; }
    bool operator==(const Point&) const = default;
};

inline double length(Point vector) {
    return std::sqrt(vector.x * vector.x + vector.y * vector.y);
}

inline Point midpoint(Point first, Point second) {
    return {(first.x + second.x) / 2, (first.y + second.y) / 2};
}

// Positive when `second` lies clockwise from `first`, as seen on a screen.
inline double cross(Point first, Point second) {
    return first.x * second.y - first.y * second.x;
}

// Empty until a point is included.
struct Box {
    static constexpr double kFar = std::numeric_limits<double>::infinity();

    Point low{kFar, kFar};
    Point high{-kFar, -kFar};

    double width() const { return high.x - low.x; }
    double height() const { return high.y - low.y; }
    Point middle() const { return midpoint(low, high); }
    Box moved(Point offset) const { return {low + offset, high + offset}; }
    Box scaled(double factor) const { return {low * factor, high * factor}; }

    Box widened(double margin) const {
        return {low - Point{margin, margin}, high + Point{margin, margin}};
    }

    bool touches(const Box& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y &&
               other.low.y <= high.y;
    }

    void include(const Box& other) {
        low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y)};
        high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y)};
    }

    void include(Point point) { include(Box{point, point}); }
};

// Of negative width or height if the two do not touch.
Box intersection(const Box& first, const Box& second);

Box bounds_of(std::span<const Point> points);

// Positive for a polygon whose corners run clockwise.
double signed_area(std::span<const Point> corners);

}  // namespace tw
