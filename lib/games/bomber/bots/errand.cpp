#include "games/bomber/bots/errand.hpp"

#include <algorithm>

namespace tw::bomber {
namespace {

// How far past the nearest place to dig to look for a better one.
constexpr int kExtraDigRings = 3;
constexpr int kFar = kMaxArenaTiles;

// Points for a place to dig.
constexpr int kPointsPerBlock = 6;
constexpr int kPointsPerStep = -2;
constexpr int kPointsPerTileFromQuarry = -2;

}  // namespace

ErrandSearch::ErrandSearch(const BitGrid& grid)
    : flood_(grid), passable_(grid), targets_(grid), dig_places_(grid), landmarks_(grid) {}

// False if there is nowhere to dig.
bool ErrandSearch::mark_landmarks(const View& view, const Wishes& wishes) {
    const BombField& field = view.field;
    const Bitboard& threatened = wishes.threatened;
    view.mark_walkable(passable_, wishes.seat);
    passable_.remove(threatened);
    targets_.assign([&](Place place) {
        return (field.soft().chunk(place) | field.skulls().chunk(place)) & ~threatened.chunk(place);
    });
    const bool can_dig = dig_places_.assign([&](Place place) {
        return targets_.spread(place) & passable_.chunk(place) & field.open().chunk(place) &
               ~(wishes.hopeless.chunk(place) | field.loose_items().chunk(place));
    });
    landmarks_.assign(
        [&](Place place) { return dig_places_.chunk(place) | field.loose_items().chunk(place); });
    for (const Spot spot : wishes.quarry) {
        landmarks_.add(spot);
    }
    return can_dig;
}

Errand ErrandSearch::plan(const View& view, const Wishes& wishes, Random& random, Route& route) {
    const bool can_dig = mark_landmarks(view, wishes);
    const bool hunt = wishes.hunt || !can_dig;
    const int item_rings = view.field.loose_items().empty() ? 0 : wishes.item_detour;
    Findings found{.last_dig_ring = can_dig ? kFar : 0};
    flood_.start(view.spot_of(wishes.seat), passable_);
    do {
        if (flood_.ring().meets(landmarks_)) {
            flood_.ring().for_each_in(
                landmarks_, [&](Spot spot) { inspect(view, wishes, spot, random, found); });
        }
        const bool has_goal =
            hunt ? found.quarry.found() : flood_.distance() >= found.last_dig_ring;
        if (found.item.found() || (has_goal && flood_.distance() >= item_rings)) {
            break;
        }
    } while (flood_.expand());
    return choose(found, hunt, random, route);
}

Errand ErrandSearch::choose(const Findings& found, bool hunt, Random& random, Route& route) const {
    if (found.item.found()) {
        flood_.route_to(found.item.spot, found.item.distance, random, route);
        return Errand::Collect;
    }
    if (found.quarry.found() && (hunt || !found.dig.found())) {
        flood_.route_to(found.quarry.spot, found.quarry.distance, random, route);
        route.erase(route.begin(), route.begin() + std::ssize(route) / 2);
        return Errand::Hunt;
    }
    flood_.route_to(found.dig.spot, found.dig.distance, random, route);
    return found.dig.found() ? Errand::Dig : Errand::None;
}

void ErrandSearch::inspect(const View& view, const Wishes& wishes, Spot spot, Random& random,
                           Findings& found) const {
    const int distance = flood_.distance();
    const Pickup item = view.field.loose_item(spot);
    if (distance <= wishes.item_detour && item != Pickup::None && item != Pickup::Door) {
        found.item.consider(spot, distance, 0, random);
    }
    if (distance <= found.last_dig_ring && dig_places_.contains(spot)) {
        found.last_dig_ring = std::min(found.last_dig_ring, distance + kExtraDigRings);
        found.dig.consider(spot, distance, rate_dig(view, wishes, spot), random);
    }
    if (std::ranges::find(wishes.quarry, spot) != wishes.quarry.end()) {
        found.quarry.consider(spot, distance, -distance, random);
    }
}

int ErrandSearch::rate_dig(const View& view, const Wishes& wishes, Spot spot) const {
    int points = flood_.distance() * kPointsPerStep;
    const Cross cross = view.blast_from(wishes.seat, spot);
    for (const Direction direction : kDirections) {
        points += targets_.contains(cross.tip(view.field.grid(), direction)) ? kPointsPerBlock : 0;
    }
    if (wishes.hunt) {
        points += view.distance_to(wishes.quarry, spot) * kPointsPerTileFromQuarry;
    }
    return points;
}

}  // namespace tw::bomber
