// Four-way movement on the lanes between tile centres, with sliding round corners.
#pragma once

#include <algorithm>

#include "games/bomber/field/field.hpp"
#include "grid/rect.hpp"

namespace tw::bomber {

// Lengths are in 256ths of a pixel, and a tile is 16 pixels.
constexpr int kPixel = 256;
constexpr int kTileLength = 16 * kPixel;
constexpr int kMaxSpeed = kTileLength / 2;

// The ticks from one tile centre to the next, rounded up.
constexpr int step_ticks(int speed) {
    return (kTileLength + speed - 1) / speed;
}

// A position as a tile and a distance from its centre. Exactly between two tiles a walker still
// belongs to the one it came from, so no compass direction wins a tie.
class Walker {
public:
    explicit Walker(Spot start) : spot_(start) {}

    // The offset is at most half a tile either way.
    Walker(Spot on, Direction way, int past_center)
        : spot_(on), facing_(way), offset_(past_center) {}

    // The tile under its centre.
    Spot spot() const { return spot_; }

    Direction facing() const { return facing_; }
    int offset() const { return offset_; }  // Past the centre, the way that it faces.

    // The exact position, measured from the centre of the top left tile.
    Coord coord(const BitGrid& grid) const {
        return Coord{grid.x(spot_), grid.y(spot_)} * kTileLength +
               Coord{across(facing_), down(facing_)} * offset_;
    }

    // Whether holding `way` has brought it up against what blocks the next tile.
    bool is_pushing(Direction way) const {
        return way == facing_ ? offset_ >= 0 : distance_to_center() < kSlideOffset;
    }

    // The distance is at most half a tile.
    int distance_to_center() const { return std::abs(offset_); }
    Direction way_to_center() const { return offset_ < 0 ? facing_ : opposite(facing_); }

    int distance_to_next_tile(Direction way) const {
        const bool nearer = way == opposite(way_to_center());
        return kTileLength / 2 + (nearer ? -distance_to_center() : distance_to_center());
    }

    // Holds `way`, which may be None, for some ticks, in each of which it moves up to `speed`. It
    // may leave a blocked tile but not enter one.
    template <typename Tiles>
    [[gnu::always_inline]] void walk(Direction way, int speed, Tick ticks, const BitGrid& grid,
                                     const Tiles& open) {
        // Standing still is a walk of no length, which spares a branch.
        const int moves = int{way != Direction::None};
        int distance = moves * speed * ticks;
        if ((moves & int{way != facing_}) != 0) {
            distance = turn_fully(way, speed, distance, grid, open);
        }
        do {
            distance = go_straight(distance, grid, open);
        } while (distance > 0);
    }

    void archive(Archive& archive, const BitGrid& grid) {
        archive_spot(archive, "spot", spot_, grid);
        archive.number("facing", facing_, {0, kDirections.size() - 1});
        archive.number("offset", offset_, {-kTileLength / 2, kTileLength / 2});
    }

private:
    // How far into the next lane a walker must be for a blocked turn to carry it there.
    static constexpr int kSlideOffset = kTileLength / 4;

    // Goes no further than the next tile's centre. Returns the distance left to go, if that is > 0.
    template <typename Tiles>
    int go_straight(int distance, const BitGrid& grid, const Tiles& open) {
        const int step = grid.next(0, facing_);
        const int wanted = offset_ + distance;
        const int open_length = int{open.contains(spot_ + step)} * kTileLength;
        offset_ = std::min(wanted, std::max({offset_, 0, open_length}));
        const int crosses = int{offset_ > kTileLength / 2};
        spot_ += crosses * step;
        offset_ -= crosses * kTileLength;
        return wanted - kTileLength;
    }

    // Turns tick by tick, until it faces `way` or is stuck. Returns what is left of `distance`.
    template <typename Tiles>
    [[gnu::noinline]] int turn_fully(Direction way, int speed, int distance, const BitGrid& grid,
                                     const Tiles& open) {
        while (distance > 0) {
            const int left = turn(way, speed, grid, open);
            distance -= speed;
            if (way == facing_) {
                return distance + left;
            }
            if (left == 0) {
                break;
            }
            go_straight(left, grid, open);
        }
        return 0;
    }

    // Faces `way`, or else the lane that it must slide to first. Returns the distance left to go.
    template <typename Tiles>
    int turn(Direction way, int speed, const BitGrid& grid, const Tiles& open) {
        if (offset_ == 0 || way == opposite(facing_)) {
            face(way);
            return speed;
        }
        const int to_center = distance_to_center();
        if (!open.contains(grid.next(spot_, way))) {
            face(opposite(way_to_center()));
            const bool lane_is_open = open.contains(grid.next(grid.next(spot_, facing_), way));
            return to_center >= kSlideOffset && lane_is_open ? speed : 0;
        }
        if (to_center > speed) {
            face(way_to_center());
            return speed;
        }
        facing_ = way;
        offset_ = 0;
        return speed - to_center;
    }

    // `way` must run along the lane that the walker is on.
    void face(Direction way) {
        offset_ = way == facing_ ? offset_ : -offset_;
        facing_ = way;
    }

    Spot spot_;
    Direction facing_ = Direction::Down;
    int offset_ = 0;  // Past the centre; negative before it.
};

}  // namespace tw::bomber
