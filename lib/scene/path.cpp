#include "scene/path.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <numbers>

namespace tw {
namespace {

// How far towards the corner the controls of a quarter circle lie.
constexpr double kArcReach = 0.5523;

// Adds a quarter of an ellipse that cuts `corner`.
void round_corner(Path& path, Point corner, Point end) {
    const Point start = path.points.back();
    path.curve_to(start + (corner - start) * kArcReach, end + (corner - end) * kArcReach, end);
}

}  // namespace

Transform fitting(const Box& from, const Box& to) {
    const double scale = std::min(to.width() / from.width(), to.height() / from.height());
    return {scale, to.middle() - from.middle() * scale};
}

Point turned(Point point, double degrees) {
    constexpr double kHalfTurn = 180;
    const double angle = degrees / kHalfTurn * std::numbers::pi;
    return Point{std::cos(angle), std::sin(angle)} * point.x +
           Point{-std::sin(angle), std::cos(angle)} * point.y;
}

Box turned(const Box& box, double degrees) {
    if (degrees == 0) {
        return box;
    }
    Box result;
    for (const Point corner :
         {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}}) {
        result.include(turned(corner, degrees));
    }
    return result;
}

Path& Path::move_to(Point point) {
    verbs.push_back(Verb::Move);
    points.push_back(point);
    return *this;
}

Path& Path::line_to(Point point) {
    verbs.push_back(Verb::Line);
    points.push_back(point);
    return *this;
}

Path& Path::curve_to(Point first_control, Point second_control, Point end) {
    verbs.push_back(Verb::Curve);
    points.insert(points.end(), {first_control, second_control, end});
    return *this;
}

Path& Path::bend_to(Point control, Point end) {
    assert(!points.empty());
    constexpr double kReach = 2.0 / 3;
    const Point start = points.back();
    return curve_to(start + (control - start) * kReach, end + (control - end) * kReach, end);
}

Path& Path::close() {
    verbs.push_back(Verb::Close);
    return *this;
}

Path& Path::segment(Point from, Point to) {
    return move_to(from).line_to(to);
}

Path& Path::polygon(std::span<const Point> corners, const Transform& transform) {
    assert(!corners.empty());
    move_to(transform(corners.front()));
    for (const Point corner : corners.subspan(1)) {
        line_to(transform(corner));
    }
    return close();
}

Path& Path::rectangle(const Box& box, double corner_radius) {
    const std::array<Point, 4> corners = {
        box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
    if (corner_radius == 0) {
        return polygon(corners);
    }
    Point heading{0, -corner_radius};
    move_to(box.low + Point{0, box.height() / 2});
    for (const Point corner : corners) {
        line_to(corner - heading);
        heading = {-heading.y, heading.x};
        round_corner(*this, corner, corner + heading);
    }
    return close();
}

Path& Path::ellipse(Point middle, Point radii) {
    const Point across{radii.x, 0};
    const Point down{0, radii.y};
    move_to(middle + across);
    round_corner(*this, middle + across + down, middle + down);
    round_corner(*this, middle - across + down, middle - across);
    round_corner(*this, middle - across - down, middle - down);
    round_corner(*this, middle + across - down, middle + across);
    return close();
}

}  // namespace tw
