#include "games/rts/rules/world_map.hpp"

namespace tw::rts {

WorldMap::WorldMap(const Land& land)
    : squares_(PlaneLayout(land.layout().width(), land.layout().height(), kMaxRadius),
               SquareState{TerrainKind::Outside}),
      is_walkable_(layout()),
      steps_(layout()) {
    layout().bounds().for_each([&](Coord square) {
        const TerrainKind drawn = land.terrain[square];
        const TerrainKind terrain = is_building(drawn) ? TerrainKind::Dirt : drawn;
        squares_[square] = {.terrain = terrain,
                            .amount = {{land.wood[square], land.virelium[square]}}};
        is_walkable_[square] = is_walkable(terrain) ? 1 : 0;
    });
    update_steps(layout().bounds());
}

void WorldMap::set(Coord square, const SquareState& state) {
    const bool was_walkable = is_walkable(squares_[square].terrain);
    squares_[square] = state;
    if (is_walkable(state.terrain) != was_walkable) {
        is_walkable_[square] = was_walkable ? 0 : 1;
        update_steps(Rect::around(square, 1));
    }
}

// It goes by rows, which the compiler vectorizes.
void WorldMap::update_steps(Rect rect) {
    const PlaneLayout plane = layout();
    for (int y = rect.low.y; y <= rect.high.y; ++y) {
        const std::uint8_t* const walkable = &is_walkable_[Coord{rect.low.x, y}];
        StepSet* const steps = &steps_[Coord{rect.low.x, y}];
        for (std::ptrdiff_t x = 0; x < rect.width(); ++x) {
            StepSet open = 0;
            for (unsigned direction = 0; direction < kDirectionCount; ++direction) {
                open |= static_cast<StepSet>(walkable[x + plane.shift(kNeighborOffsets[direction])]
                                             << direction);
            }
            steps[x] = without_cutting_corners(open);
        }
    }
}

}  // namespace tw::rts
