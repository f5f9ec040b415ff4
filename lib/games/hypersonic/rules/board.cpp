#include "games/hypersonic/rules/board.hpp"

namespace tw::hypersonic {
namespace {

constexpr std::array kShadowSides = {Direction::Up, Direction::Left, Direction::Right,
                                     Direction::Down};

constexpr BlastShapes blast_shapes() {
    BlastShapes shapes;
    kFloor.for_each([&](Spot spot) {
        for (std::size_t side = 0; side < kShadowSides.size(); ++side) {
            SpotSet& ray = shapes.shadows[spot][side];
            Spot end = spot;
            for (int reach = 1; reach < kFullRange; ++reach) {
                if (const Spot next = kGrid.next(end, kShadowSides[side]); kFloor.contains(next)) {
                    end = next;
                    ray.add(end);
                }
                shapes.arms[reach][spot] |= ray;
            }
        }
    });
    return shapes;
}

}  // namespace

constexpr BlastShapes kBlastShapes = blast_shapes();

}  // namespace tw::hypersonic
