// Outlines made of straight lines and cubic curves, and how they move and grow.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "grid/geometry.hpp"

namespace tw {

// Scales about the origin, then moves.
struct Transform {
    double scale = 1;
    Point offset;

    Point operator()(Point point) const { return point * scale + offset; }
    Box operator()(const Box& box) const { return box.scaled(scale).moved(offset); }

    // The product applies `inner` first, and then this.
    Transform operator*(const Transform& inner) const {
        return {scale * inner.scale, (*this)(inner.offset)};
    }

    Transform inverse() const { return {1 / scale, offset * (-1 / scale)}; }
};

// Makes `from` as large as fits into `to`, and centres it there.
Transform fitting(const Box& from, const Box& to);

// Both turn clockwise about the origin. The box is the least that holds the turned one.
Point turned(Point point, double degrees);
Box turned(const Box& box, double degrees);

inline Box box_at(Point low, Point size) {
    return {low, low + size};
}

inline Box box_around(Point middle, Point size) {
    return box_at(middle - size * 0.5, size);
}

struct Path {
    enum class Verb : std::uint8_t { Move, Line, Curve, Close };

    std::vector<Verb> verbs;
    std::vector<Point> points;  // One for Move and Line, three for Curve, none for Close.

    // A path begins with move_to() or a whole figure.
    Path& move_to(Point point);
    Path& line_to(Point point);
    Path& curve_to(Point first_control, Point second_control, Point end);
    Path& bend_to(Point control, Point end);  // A quadratic curve.
    Path& close();

    // Each of these adds one clockwise figure, or a line.
    Path& segment(Point from, Point to);
    Path& polygon(std::span<const Point> corners, const Transform& transform = {});
    Path& rectangle(const Box& box, double corner_radius = 0);
    Path& ellipse(Point middle, Point radii);

    // Calls visit(verb, the points of that verb).
    template <typename Visit>
    void for_each(Visit visit) const {
        std::span<const Point> rest = points;
        for (const Verb verb : verbs) {
            const std::size_t count = verb == Verb::Curve ? 3 : verb == Verb::Close ? 0 : 1;
            visit(verb, rest.first(count));
            rest = rest.subspan(count);
        }
    }
};

}  // namespace tw
