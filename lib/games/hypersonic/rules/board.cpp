#include "games/hypersonic/rules/board.hpp"

namespace tw::hypersonic {
namespace {

constexpr void add_arm(BlastShapes& shapes, Spot spot, Direction way) {
    SpotSet arm;
    Spot end = spot;
    for (int reach = 1; reach < kFullRange; ++reach) {
        if (is_floor(kGrid.next(end, way))) {
            end = kGrid.next(end, way);
            arm.add(end);
        }
        shapes.arms[reach][spot] |= arm;
    }
    shapes.rays[spot][int(way)] = arm;
}

constexpr BlastShapes blast_shapes() {
    BlastShapes shapes;
    for (Spot spot = 0; spot < kSpots; ++spot) {
        for (const Direction way : kDirections) {
            if (is_floor(spot)) {
                add_arm(shapes, spot, way);
            }
        }
    }
    return shapes;
}

constexpr Surroundings surroundings() {
    Surroundings table;
    for (int steps = 0; steps <= kNear; ++steps) {
        for (Spot spot = 0; spot < kSpots; ++spot) {
            table[spot][steps] = SpotSet::of(spot);
            for (const Direction way : kDirections) {
                if (steps > 0 && is_floor(spot)) {
                    table[spot][steps] |= table[kGrid.next(spot, way)][steps - 1];
                }
            }
        }
    }
    for (auto& by_steps : table) {
        by_steps.back() = kFloor;
    }
    return table;
}

}  // namespace

constexpr Surroundings kSurroundings = surroundings();
constexpr BlastShapes kBlastShapes = blast_shapes();

}  // namespace tw::hypersonic
