// Whole-numbered points and rectangles, for tiles of squares and for pixels. As on a screen, x
// grows to the right and y grows down.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

namespace tw {

// A column and a row, or the offset between two such places.
struct Coord {
    int x = 0;
    int y = 0;

    constexpr Coord operator+(Coord other) const { return {x + other.x, y + other.y}; }
    constexpr Coord operator-(Coord other) const { return {x - other.x, y - other.y}; }
    constexpr Coord operator*(int factor) const { return {x * factor, y * factor}; }
    // Rounds towards zero, so that opposite offsets stay opposite.
    constexpr Coord operator/(int divisor) const { return {x / divisor, y / divisor}; }
    constexpr bool operator==(const Coord&) const = default;
};

// The three lengths of an offset: the square of the Euclidean one, and the steps that it takes with
// and without diagonal moves.
constexpr int length_squared(Coord offset) {
    return offset.x * offset.x + offset.y * offset.y;
}

inline int chebyshev_length(Coord offset) {
    return std::max(std::abs(offset.x), std::abs(offset.y));
}

inline int manhattan_length(Coord offset) {
    return std::abs(offset.x) + std::abs(offset.y);
}

// The offsets of a square's neighbours, clockwise from the east. Those across its sides come first.
constexpr std::array<Coord, 4> kSideOffsets = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
constexpr std::array<Coord, 8> kNeighborOffsets = {
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

// All places from `low` to `high`, both included. By default it is empty.
struct Rect {
    Coord low;
    Coord high{-1, -1};

    static constexpr Rect at(Coord corner, int width, int height) {
        return {corner, corner + Coord{width - 1, height - 1}};
    }

    static constexpr Rect around(Coord center, int reach) {
        return Rect{center, center}.grown(reach);
    }

    // The two corners may be in any order.
    static constexpr Rect between(Coord first, Coord second) {
        return {{std::min(first.x, second.x), std::min(first.y, second.y)},
                {std::max(first.x, second.x), std::max(first.y, second.y)}};
    }

    constexpr int width() const { return high.x - low.x + 1; }
    constexpr int height() const { return high.y - low.y + 1; }
    constexpr std::int64_t area() const { return std::int64_t{width()} * height(); }
    constexpr bool empty() const { return high.x < low.x || high.y < low.y; }
    // The first column and row that lie beyond it.
    constexpr Coord end() const { return high + Coord{1, 1}; }

    constexpr bool contains(Coord place) const {
        return place.x >= low.x && place.x <= high.x && place.y >= low.y && place.y <= high.y;
    }
    constexpr bool contains(const Rect& inner) const {
        return contains(inner.low) && contains(inner.high);
    }
    constexpr bool overlaps(const Rect& other) const { return !(*this & other).empty(); }

    // The number of a place inside, counted row by row.
    constexpr std::int64_t index(Coord place) const {
        return std::int64_t{place.y - low.y} * width() + (place.x - low.x);
    }

    // The place inside that is nearest. The rectangle must not be empty.
    constexpr Coord nearest_to(Coord place) const {
        return {std::clamp(place.x, low.x, high.x), std::clamp(place.y, low.y, high.y)};
    }

    constexpr Rect moved(Coord offset) const { return {low + offset, high + offset}; }
    constexpr Rect grown(int margin) const {
        return {low - Coord{margin, margin}, high + Coord{margin, margin}};
    }

    // What the two have in common, which may be empty.
    constexpr Rect operator&(const Rect& other) const {
        return {{std::max(low.x, other.low.x), std::max(low.y, other.low.y)},
                {std::min(high.x, other.high.x), std::min(high.y, other.high.y)}};
    }

    // The least rectangle that holds both.
    constexpr Rect operator|(const Rect& other) const {
        if (empty() || other.empty()) {
            return empty() ? other : *this;
        }
        return {between(low, other.low).low, between(high, other.high).high};
    }

    constexpr bool operator==(const Rect&) const = default;

    // Both go row by row.
    template <typename Test>
    bool all_of(Test test) const {
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                if (!test(Coord{x, y})) {
                    return false;
                }
            }
        }
        return true;
    }

    template <typename Visit>
    void for_each(Visit visit) const {
        all_of([&](Coord place) {
            visit(place);
            return true;
        });
    }
};

}  // namespace tw
