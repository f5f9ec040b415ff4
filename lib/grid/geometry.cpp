#include "grid/geometry.hpp"

namespace tw {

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
