#include "games/rts/rules/sight.hpp"

namespace tw::rts {

SightShape::SightShape(const PlaneLayout& layout, int radius) {
    for (const Coord offset : TieBreaker::disc(radius)) {
        disc.push_back(layout.shift(offset));
        for (std::size_t direction = 0; direction < kNeighborOffsets.size(); ++direction) {
            if (!is_within(offset + kNeighborOffsets[direction], radius)) {
                rims[direction].push_back(layout.shift(offset));
            }
        }
    }
}

Sight::Sight(const Plane<SquareState>& map, bool has_fog)
    : map_(&map),
      viewers_(map.layout(), has_fog ? 0 : 1),
      memory_(map.layout(), SquareState{}, SquareState{TerrainKind::Outside}) {}

void Sight::add_viewers_at(PlaneIndex index, int delta) {
    viewers_[index] += delta;
    memory_[index] = (*map_)[index];
}

void Sight::add_viewers(Coord square, const SightShape& shape, int delta) {
    const PlaneIndex middle = viewers_.layout().index_of(square);
    for (const int shift : shape.disc) {
        add_viewers_at(middle + shift, delta);
    }
}

void Sight::add_viewers_at_half_tiles(Coord doubled, int radius, int delta) {
    const PlaneLayout& layout = viewers_.layout();
    layout.clip(Rect::around(doubled / 2, radius + 1)).for_each([&](Coord square) {
        if (is_within(square * 2 - doubled, 2 * radius)) {
            add_viewers_at(layout.index_of(square), delta);
        }
    });
}

void Sight::step(Coord from, StepDirection direction, const SightShape& shape) {
    const PlaneIndex left = viewers_.layout().index_of(from);
    const PlaneIndex entered = viewers_.layout().index_of(from + kNeighborOffsets[direction]);
    int* const viewers = viewers_.all().data();
    SquareState* const memory = memory_.all().data();
    const SquareState* const map = map_->all().data();
    for (const int shift : shape.rims[direction]) {
        ++viewers[entered + shift];
        --viewers[left - shift];
        memory[left - shift] = map[left - shift];
    }
}

}  // namespace tw::rts
