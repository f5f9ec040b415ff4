#include "output/path_culling.hpp"

namespace tw {
namespace {

// Adds a straight line in place of a line or curve, if the window cannot show the difference.
bool add_short_cut(Path& path, std::span<const Point> points, const Box& window) {
    Box box = bounds_of(points);
    box.include(path.points.back());
    if (box.touches(window)) {
        return false;
    }
    const bool follows_line = path.verbs.back() == Path::Verb::Line;
    if (follows_line) {
        box.include(path.points[path.points.size() - 2]);
    }
    if (follows_line && !box.touches(window)) {
        path.points.back() = points.back();
    } else {
        path.line_to(points.back());
    }
    return true;
}

}  // namespace

Shape culled(const Shape& shape, const Box& window) {
    // A short cut would move the dashes.
    if (shape.stroke && shape.stroke->dash > 0) {
        return shape;
    }
    const Box reach = window.widened(shape.stroke ? shape.stroke->width : 0);
    Path path;
    bool is_open = false;  // The figure goes on from the last point.
    shape.path.for_each([&](Path::Verb verb, std::span<const Point> points) {
        is_open = verb == Path::Verb::Move || (is_open && verb != Path::Verb::Close);
        if (verb == Path::Verb::Move || !is_open || !add_short_cut(path, points, reach)) {
            path.verbs.push_back(verb);
            path.points.insert(path.points.end(), points.begin(), points.end());
        }
    });
    return {std::move(path), shape.fill, shape.stroke};
}

}  // namespace tw
