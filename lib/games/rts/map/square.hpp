// The geometry of an RTS map: squares, boxes of them, and the eight ways to turn or flip a map.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

namespace tw::rts {

// A tile's column and row, or the offset between two tiles. East and south are positive.
struct Square {
    int x = 0;
    int y = 0;

    constexpr Square operator+(Square other) const { return {x + other.x, y + other.y}; }
    constexpr Square operator-(Square other) const { return {x - other.x, y - other.y}; }
    constexpr Square operator*(int factor) const { return {x * factor, y * factor}; }

    // Rounds towards zero, so that opposite offsets stay opposite.
    constexpr Square operator/(int divisor) const { return {x / divisor, y / divisor}; }

    constexpr bool operator==(const Square&) const = default;
};

constexpr int squared(int length) {
    return length * length;
}

constexpr int squared(Square offset) {
    return squared(offset.x) + squared(offset.y);
}

inline int king_steps(Square offset) {
    return std::max(std::abs(offset.x), std::abs(offset.y));
}

inline int side_steps(Square offset) {
    return std::abs(offset.x) + std::abs(offset.y);
}

constexpr Square signs(Square offset) {
    return {std::clamp(offset.x, -1, 1), std::clamp(offset.y, -1, 1)};
}

constexpr std::array<Square, 4> kSides = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

// The sides come first.
constexpr std::array<Square, 8> kNeighbors = {
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

// A rectangle of squares, both corners included.
struct Block {
    Square low;
    Square high;

    static constexpr Block around(Square center, int reach) {
        return Block{center, center}.grown(reach);
    }

    static constexpr Block between(Square first, Square second) {
        return {{std::min(first.x, second.x), std::min(first.y, second.y)},
                {std::max(first.x, second.x), std::max(first.y, second.y)}};
    }

    constexpr Block grown(int rim) const {
        return {low - Square{rim, rim}, high + Square{rim, rim}};
    }

    constexpr Block cut_to(Block other) const {
        return {{std::max(low.x, other.low.x), std::max(low.y, other.low.y)},
                {std::min(high.x, other.high.x), std::min(high.y, other.high.y)}};
    }

    constexpr bool contains(Square square) const {
        return square.x >= low.x && square.x <= high.x && square.y >= low.y && square.y <= high.y;
    }

    constexpr Square nearest_to(Square square) const {
        return {std::clamp(square.x, low.x, high.x), std::clamp(square.y, low.y, high.y)};
    }

    template <typename Test>
    bool all_of(Test test) const {
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                if (!test(Square{x, y})) {
                    return false;
                }
            }
        }
        return true;
    }

    template <typename Visit>
    void for_each(Visit visit) const {
        all_of([&](Square square) {
            visit(square);
            return true;
        });
    }
};

// One of the eight turns and flips of the plane.
struct Turn {
    static constexpr int kCount = 8;

    bool transpose = false;  // Done first.
    bool flip_x = false;
    bool flip_y = false;

    static constexpr Turn numbered(int number) {
        return {(number & 4) != 0, (number & 1) != 0, (number & 2) != 0};
    }

    constexpr Square operator()(Square offset) const {
        const Square swapped = transpose ? Square{offset.y, offset.x} : offset;
        return {flip_x ? -swapped.x : swapped.x, flip_y ? -swapped.y : swapped.y};
    }

    constexpr Turn inverse() const { return transpose ? Turn{true, flip_y, flip_x} : *this; }

    // Where a square goes when a whole map, whose south-east square is `last`, is turned.
    constexpr Square on_map(Square square, Square last) const {
        return (*this)(square) + Square{flip_x ? last.x : 0, flip_y ? last.y : 0};
    }
};

}  // namespace tw::rts
