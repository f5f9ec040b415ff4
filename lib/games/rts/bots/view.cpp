#include "games/rts/bots/view.hpp"

#include "games/rts/rules/goals.hpp"

namespace tw::rts {

bool View::is_reached(const Goal& goal) const {
    return rts::is_reached(goal, world_, seat_);
}

std::vector<Landmark> View::landmarks(Square from) const {
    const auto rank = [&](Square square) { return own().bearing.rank(square - from); };
    std::vector<Landmark> found;
    for (const Building& building : world_.buildings) {
        if (building.faction == seat_) {
            continue;
        }
        std::optional<Square> nearest;
        building.footprint.for_each([&](Square square) {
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
