// How the squares of a rectangle are numbered for bitboards.
//
// A ring of unused places surrounds the rectangle, so a step off the edge needs no check and never
// wraps into another row.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>

namespace tw {

enum class Direction : std::uint8_t { Up, Right, Down, Left, None };

constexpr std::array<Direction, 4> kDirections = {Direction::Up, Direction::Right, Direction::Down,
                                                  Direction::Left};

constexpr Direction opposite(Direction direction) {
    return direction == Direction::None ? direction
                                        : static_cast<Direction>(static_cast<int>(direction) ^ 2);
}

// How far one step goes along each axis.
constexpr int across(Direction way) {
    return int{way == Direction::Right} - int{way == Direction::Left};
}

constexpr int down(Direction way) {
    return int{way == Direction::Down} - int{way == Direction::Up};
}

// A tile's place in a bitboard.
using Spot = std::int32_t;
constexpr Spot kNowhere = -1;

class BitGrid {
public:
    constexpr BitGrid(int width, int height)
        : width_(width),
          height_(height),
          reciprocal_((std::int64_t{1} << kReciprocalBits) / stride() + 1),
          steps_{-stride(), 1, stride(), -1, 0} {}

    constexpr int width() const { return width_; }
    constexpr int height() const { return height_; }
    constexpr int stride() const { return width_ + 1; }
    constexpr int spot_count() const { return stride() * (height_ + 2); }

    constexpr Spot spot(int x, int y) const { return (y + 1) * stride() + x; }
    constexpr int x(Spot spot) const { return spot - (y(spot) + 1) * stride(); }
    constexpr int y(Spot spot) const {
        return static_cast<int>((spot * reciprocal_) >> kReciprocalBits) - 1;
    }

    constexpr bool holds(int x, int y) const {
        return x >= 0 && x < width_ && y >= 0 && y < height_;
    }

    // Tiles are numbered row by row, without the ring.
    constexpr int tile_count() const { return width_ * height_; }
    constexpr int tile(Spot spot) const { return y(spot) * width_ + x(spot); }
    constexpr Spot spot_of(int tile) const { return spot(tile % width_, tile / width_); }

    constexpr Spot next(Spot spot, Direction way, int steps = 1) const {
        return spot + steps * steps_[static_cast<int>(way)];
    }

    // In steps, with nothing in the way.
    int distance(Spot from, Spot to) const {
        return std::abs(x(from) - x(to)) + std::abs(y(from) - y(to));
    }

private:
    // Dividing by the stride is done by multiplying, which is exact while stride * spots < 2^40.
    static constexpr int kReciprocalBits = 40;

    int width_;
    int height_;
    std::int64_t reciprocal_;
    std::array<int, kDirections.size() + 1> steps_;
};

}  // namespace tw
