// Four-way movement on the lanes between tile centres, with sliding round corners.
#pragma once

#include <algorithm>

#include "grid/bitboard.hpp"

namespace tw::bomber {

// Lengths are in 256ths of a pixel, and a tile is 16 pixels.
constexpr int kPixel = 256;
constexpr int kTileLength = 16 * kPixel;
constexpr int kTopSpeed = kTileLength / 2;

// The ticks from one tile centre to the next, rounded up.
constexpr int step_ticks(int speed) {
    return (kTileLength + speed - 1) / speed;
}

// A position as a tile and a distance from its centre. Exactly between two tiles a walker still
// belongs to the one it came from, so no compass direction wins a tie.
struct Walker {
    Spot spot = 0;  // The tile under its centre.
    Direction lean = Direction::None;
    int offset = 0;  // Towards `lean`; at most half a tile.

    // Moves up to `speed` while `way` is held. It may leave a blocked tile but not enter one.
    void walk(Direction way, int speed, const BitGrid& grid, const Bitboard& open) {
        const bool ahead_is_open = open.contains(grid.next(spot, way));
        if (offset > 0 && lean != way) {
            if (!ahead_is_open && lean != opposite(way)) {
                slide_round_corner(way, speed, grid, open);
                return;
            }
            const int back = std::min(speed, offset);
            offset -= back;
            speed -= back;
        }
        if (speed > 0 && ahead_is_open) {
            advance(way, speed, grid);
        }
    }

    int distance_to_next_tile(Direction way) const {
        return kTileLength / 2 + (lean == way ? -offset : offset);
    }

private:
    // How far into the next lane a walker must be for a blocked turn to carry it there.
    static constexpr int kSlideOffset = kTileLength / 4;

    void slide_round_corner(Direction way, int speed, const BitGrid& grid, const Bitboard& open) {
        const Spot beside = grid.next(spot, lean);
        if (offset >= kSlideOffset && open.contains(beside) &&
            open.contains(grid.next(beside, way))) {
            advance(lean, speed, grid);
        }
    }

    void advance(Direction way, int distance, const BitGrid& grid) {
        lean = way;
        offset += distance;
        if (offset > kTileLength / 2) {
            spot = grid.next(spot, way);
            lean = opposite(way);
            offset = kTileLength - offset;
        }
    }
};

}  // namespace tw::bomber
