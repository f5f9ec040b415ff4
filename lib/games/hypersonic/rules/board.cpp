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
    shapes.shadows[spot][int{end > spot}] |= arm;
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

}  // namespace

constexpr BlastShapes kBlastShapes = blast_shapes();

}  // namespace tw::hypersonic
