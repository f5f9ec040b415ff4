#include "games/rts/bots/seat_view.hpp"

namespace tw::rts {

std::vector<EnemyBuilding> SeatView::enemy_buildings(Coord from) const {
    const auto rank = [&](Coord square) { return own().tie_breaker.rank(square - from); };
    std::vector<EnemyBuilding> found;
    for (const Building& building : world_.buildings) {
        if (building.faction == seat_) {
            continue;
        }
        std::optional<Coord> nearest;
        building.footprint.for_each([&](Coord square) {
            if (world_.building_on(sight().known(square)) == &building &&
                (!nearest || rank(square) < rank(*nearest))) {
                nearest = square;
            }
        });
        if (nearest) {
            found.push_back({building.id, building.faction, building.kind, *nearest});
        }
    }
    return found;
}

}  // namespace tw::rts
