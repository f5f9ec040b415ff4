#include "games/rts/rules/world_map.hpp"

namespace tw::rts {

WorldMap::WorldMap(const Land& land)
    : squares_(PlaneLayout(land.layout().width(), land.layout().height(), kMaxRadius),
               SquareState{TerrainKind::Outside}),
      steps_(layout()) {
    layout().bounds().for_each([&](Coord square) {
        const TerrainKind drawn = land.terrain[square];
        const TerrainKind terrain = is_building(drawn) ? TerrainKind::Dirt : drawn;
        squares_[square] = {.terrain = terrain,
                            .amount = {{land.wood[square], land.virelium[square]}}};
    });
    update_steps(layout().bounds());
}

void WorldMap::set(Coord square, const SquareState& state) {
    const bool was_walkable = is_walkable(squares_[square].terrain);
    squares_[square] = state;
    if (is_walkable(state.terrain) != was_walkable) {
        update_steps(Rect::around(square, 1));
    }
}

void WorldMap::update_steps(Rect rect) {
    const PlaneLayout plane = layout();
    const std::span<const SquareState> squares = squares_.all();
    plane.clip(rect).for_each([&](Coord square) {
        const PlaneIndex index = plane.index_of(square);
        unsigned open = 0;
        for (unsigned direction = 0; direction < kDirectionCount; ++direction) {
            const PlaneIndex next = index + plane.shift(kNeighborOffsets[direction]);
            open |= unsigned{is_walkable(squares[next].terrain)} << direction;
        }
        steps_[index] = without_cutting_corners(static_cast<StepSet>(open));
    });
}

}  // namespace tw::rts
