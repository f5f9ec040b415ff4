#include "games/rts/rules/sight.hpp"

namespace tw::rts {

SightShape::SightShape(const PlaneLayout& layout, int radius) {
    for (const Coord offset : TieBreaker::disc(radius)) {
        for (unsigned direction = 0; direction < kDirectionCount; ++direction) {
            const Coord ahead = offset + kNeighborOffsets[direction];
            if (!is_within(ahead, radius)) {
                rims[direction].push_back({layout.shift(ahead), -layout.shift(offset)});
            }
        }
    }
}

Sight::Sight(const WorldMap& map, bool has_fog)
    : map_(&map),
      views_(map.layout(), has_fog ? 0 : kViewer),
      memory_(map.layout(), SquareState{}, SquareState{TerrainKind::Outside}) {}

void Sight::add_viewers(Coord doubled, int radius, int delta) {
    const auto first_square = [](int half_tiles) { return (half_tiles + 1) >> 1; };
    for (int y = first_square(doubled.y) - radius; 2 * (y - radius) <= doubled.y; ++y) {
        const auto reach =
            static_cast<int>(std::sqrt(4 * squared(radius) - squared(2 * y - doubled.y)));
        const int first = first_square(doubled.x - reach);
        for (int& view : std::span(&views_[Coord{first, y}], (doubled.x + reach) / 2 + 1 - first)) {
            view = (view + delta * kViewer) | kUnchanged;
        }
    }
}

void Sight::step(Coord from, StepDirection direction, const SightShape& shape) {
    int* const views = &views_[from];
    for (const auto [gained, lost] : shape.rims[direction]) {
        views[gained] = (views[gained] + kViewer) | kUnchanged;
        views[lost] -= kViewer;
    }
}

}  // namespace tw::rts
