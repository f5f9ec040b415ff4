#include "games/bomber/bots/objective.hpp"

#include <algorithm>

namespace tw::bomber {
namespace {

// How far past the nearest place to dig to look for a better one.
constexpr int kExtraDigRings = 3;
constexpr int kFar = kMaxArenaTiles;

// Points for a place to dig.
constexpr int kPointsPerBlock = 6;
constexpr int kPointsPerStep = -2;
constexpr int kPointsPerTileFromTarget = -2;

}  // namespace

ObjectiveSearch::ObjectiveSearch(const BitGrid& grid)
    : flood_(grid), passable_(grid), breakables_(grid), dig_spots_(grid), candidates_(grid) {}

// Returns false if there is nowhere to dig.
bool ObjectiveSearch::mark_candidates(const View& view, const ObjectiveQuery& query) {
    const BombField& field = view.field;
    const Bitboard& threatened = query.threatened;
    view.mark_walkable(passable_, query.seat);
    passable_ -= threatened;
    breakables_ = (field.soft() | field.skulls()) - threatened;
    dig_spots_ =
        (spread(breakables_) & passable_ & field.open()) - (query.no_dig | field.loose_items());
    candidates_ = dig_spots_ | field.loose_items();
    for (const Spot spot : query.targets) {
        candidates_.add(spot);
    }
    return !dig_spots_.empty();
}

Objective ObjectiveSearch::plan(const View& view, const ObjectiveQuery& query, Random& random,
                                Route& route) {
    const bool can_dig = mark_candidates(view, query);
    const bool hunt = query.hunt || !can_dig;
    const int item_rings = view.field.loose_items().empty() ? 0 : query.item_detour;
    BestSpots found{.last_dig_ring = can_dig ? kFar : 0};
    flood_.start(view.spot_of(query.seat), passable_);
    do {
        if (flood_.ring().meets(candidates_)) {
            flood_.ring().for_each_in(
                candidates_, [&](Spot spot) { inspect(view, query, spot, random, found); });
        }
        const bool has_goal =
            hunt ? found.targets.found() : flood_.distance() >= found.last_dig_ring;
        if (found.item.found() || (has_goal && flood_.distance() >= item_rings)) {
            break;
        }
    } while (flood_.expand());
    return choose(found, hunt, random, route);
}

Objective ObjectiveSearch::choose(const BestSpots& found, bool hunt, Random& random,
                                  Route& route) const {
    if (found.item.found()) {
        flood_.route_to(found.item.spot, found.item.distance, random, route);
        return Objective::Collect;
    }
    if (found.targets.found() && (hunt || !found.dig.found())) {
        flood_.route_to(found.targets.spot, found.targets.distance, random, route);
        route.erase(route.begin(), route.begin() + std::ssize(route) / 2);
        return Objective::Hunt;
    }
    flood_.route_to(found.dig.spot, found.dig.distance, random, route);
    return found.dig.found() ? Objective::Dig : Objective::None;
}

void ObjectiveSearch::inspect(const View& view, const ObjectiveQuery& query, Spot spot,
                              Random& random, BestSpots& found) const {
    const int distance = flood_.distance();
    const Pickup item = view.field.loose_item(spot);
    if (distance <= query.item_detour && item != Pickup::None && item != Pickup::Door) {
        found.item.consider(spot, distance, 0, random);
    }
    if (distance <= found.last_dig_ring && dig_spots_.contains(spot)) {
        found.last_dig_ring = std::min(found.last_dig_ring, distance + kExtraDigRings);
        found.dig.consider(spot, distance, rate_dig(view, query, spot), random);
    }
    if (std::ranges::find(query.targets, spot) != query.targets.end()) {
        found.targets.consider(spot, distance, -distance, random);
    }
}

int ObjectiveSearch::rate_dig(const View& view, const ObjectiveQuery& query, Spot spot) const {
    int points = flood_.distance() * kPointsPerStep;
    const Cross cross = view.blast_from(query.seat, spot);
    for (const Direction direction : kDirections) {
        points +=
            breakables_.contains(cross.tip(view.field.grid(), direction)) ? kPointsPerBlock : 0;
    }
    if (query.hunt) {
        points += view.distance_to(query.targets, spot) * kPointsPerTileFromTarget;
    }
    return points;
}

}  // namespace tw::bomber
