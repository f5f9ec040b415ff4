#include "output/packing.hpp"

#include <algorithm>
#include <numbers>

namespace tw {
namespace {

Point transposed(Point point) {
    return {point.y, point.x};
}

Packing pack_in_rows(std::span<const Footprint> footprints, Point room, double gap) {
    Packing pages;
    Point corner;
    Point last;
    for (const Footprint& footprint : footprints) {
        const Point size = footprint.size;
        if (length(size - last) > kLengthNoiseMm || corner.x + size.x > room.x + kLengthNoiseMm) {
            corner = {0, corner.y + last.y + gap};
        }
        if (pages.empty() || corner.y + size.y > room.y + kLengthNoiseMm) {
            pages.emplace_back();
            corner = {};
        }
        pages.back().push_back(corner + size * 0.5);
        corner.x += size.x + gap;
        last = size;
    }
    return pages;
}

// The places of a honeycomb of pointy-topped hexagons.
std::vector<Point> honeycomb(Point size, Point room, double gap) {
    const Point pitch = Point{1, std::numbers::sqrt3 / 2} * (size.x + gap);
    const Point last = room - size * 0.5 + Point{kLengthNoiseMm, kLengthNoiseMm};
    std::vector<Point> middles;
    for (int row = 0; size.y / 2 + row * pitch.y <= last.y; ++row) {
        for (Point middle = size * 0.5 + Point{row % 2 * pitch.x / 2, row * pitch.y};
             middle.x <= last.x; middle.x += pitch.x) {
            middles.push_back(middle);
        }
    }
    return middles;
}

Packing pack_as_honeycomb(std::size_t count, Point size, Point room, double gap) {
    const bool is_flat = size.x > size.y;
    std::vector<Point> middles =
        is_flat ? honeycomb(transposed(size), transposed(room), gap) : honeycomb(size, room, gap);
    if (is_flat) {
        std::ranges::transform(middles, middles.begin(), transposed);
    }
    Packing pages((count + middles.size() - 1) / middles.size(), middles);
    pages.back().resize(count - (pages.size() - 1) * middles.size());
    return pages;
}

}  // namespace

Packing pack(std::span<const Footprint> footprints, Point room, double gap) {
    Packing rows = pack_in_rows(footprints, room, gap);
    if (rows.size() < 2 || !footprints.front().is_hexagon ||
        std::ranges::count(footprints, footprints.front()) != std::ssize(footprints)) {
        return rows;
    }
    Packing nested = pack_as_honeycomb(footprints.size(), footprints.front().size, room, gap);
    return nested.size() < rows.size() ? nested : rows;
}

}  // namespace tw
