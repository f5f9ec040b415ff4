#include "grid/geometry.hpp"

namespace tw {

Box intersection(const Box& first, const Box& second) {
    return {{std::max(first.low.x, second.low.x), std::max(first.low.y, second.low.y)},
            {std::min(first.high.x, second.high.x), std::min(first.high.y, second.high.y)}};
}

Box bounds_of(std::span<const Point> points) {
    Box box;
    for (const Point point : points) {
        box.include(point);
    }
    return box;
}

double signed_area(std::span<const Point> corners) {
    double twice = 0;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        twice += cross(corners[index], corners[(index + 1) % corners.size()]);
    }
    return twice / 2;
}

}  // namespace tw
