// Places on the squares of a base. Distances are squared, so that they stay whole.
#pragma once

#include <algorithm>

namespace tw::nodeworld {

// A tile. The base runs from 0 to its side less one; attackers arrive outside that.
struct Spot {
    int x = 0;
    int y = 0;

    bool operator==(const Spot&) const = default;
};

constexpr int squared(int number) {
    return number * number;
}

constexpr int distance_squared(Spot from, Spot to) {
    return squared(from.x - to.x) + squared(from.y - to.y);
}

// A rectangle of tiles, with both corners in it.
struct Footprint {
    Spot first;
    Spot last;

    static Footprint of(Spot corner, int width, int height) {
        return {corner, {corner.x + width - 1, corner.y + height - 1}};
    }

    int width() const { return last.x - first.x + 1; }
    int height() const { return last.y - first.y + 1; }

    Spot nearest_to(Spot spot) const {
        return {std::clamp(spot.x, first.x, last.x), std::clamp(spot.y, first.y, last.y)};
    }

    int distance_squared_to(Spot spot) const { return distance_squared(spot, nearest_to(spot)); }

    int distance_squared_to(const Footprint& other) const {
        return other.distance_squared_to(nearest_to(other.first));
    }

    bool contains(Spot spot) const { return nearest_to(spot) == spot; }
    bool contains(const Footprint& inner) const {
        return contains(inner.first) && contains(inner.last);
    }
    bool overlaps(const Footprint& other) const { return distance_squared_to(other) == 0; }

    Footprint widened(int margin) const {
        return {{first.x - margin, first.y - margin}, {last.x + margin, last.y + margin}};
    }

    // The part of this that lies in `bounds`, which it must overlap.
    Footprint within(const Footprint& bounds) const {
        return {bounds.nearest_to(first), bounds.nearest_to(last)};
    }

    // In order of row and then column.
    template <typename Visit>
    void for_each_spot(const Visit& visit) const {
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                visit(Spot{x, y});
            }
        }
    }

    template <typename Visit>
    void for_each_on_rim(const Visit& visit) const {
        for (int y = first.y; y <= last.y; ++y) {
            const int stride = y == first.y || y == last.y ? 1 : std::max(1, width() - 1);
            for (int x = first.x; x <= last.x; x += stride) {
                visit(Spot{x, y});
            }
        }
    }

    bool operator==(const Footprint&) const = default;
};

inline Footprint square_of(int side) {
    return Footprint::of({0, 0}, side, side);
}

}  // namespace tw::nodeworld
