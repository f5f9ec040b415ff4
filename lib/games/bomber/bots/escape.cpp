#include "games/bomber/bots/escape.hpp"

#include <algorithm>

#include "games/bomber/bots/best_spot.hpp"

namespace tw::bomber {
namespace {

// How far past the nearest refuge to look for a better one.
constexpr int kExtraSteps = 1;

// For how many steps a wary bomber expects enemies to get in its way.
constexpr int kContestedSteps = 3;

// Points for a refuge.
constexpr int kPointsPerStepAway = -7;
constexpr int kPointsForItem = 10;
constexpr int kPointsPerExit = 6;
// These two count for each tile by which an enemy is nearer than kComfortableDistance.
constexpr int kCarefulPointsPerTile = -2;
constexpr int kBoldPointsPerTile = 6;
constexpr int kComfortableDistance = 3;

}  // namespace

EscapeSearch::EscapeSearch(const BitGrid& grid)
    : grid_(grid),
      reachable_(1, Bitboard(grid)),
      passable_(grid),
      contested_(grid),
      deadly_(grid),
      threatened_(grid),
      refuges_(grid) {}

void EscapeSearch::start(const View& view, const EscapeQuery& query) {
    steps_ = 0;
    threats_change_at_ = std::numeric_limits<Tick>::min();
    reachable_.front().clear();
    reachable_.front().add(view.spot_of(query.seat));
    view.mark_walkable(passable_, query.seat);
    if (query.desperate) {
        passable_ |= view.field.skulls();
    }
    if (query.new_bomb != kNowhere) {
        passable_.remove(query.new_bomb);
    }
    if (query.wary) {
        contested_.clear();
        for (const Spot enemy : query.enemies) {
            contested_.add(enemy);
        }
    }
}

// Searches one step further. Returns false if the bomber cannot live through it.
bool EscapeSearch::extend(const View& view, const EscapeQuery& query) {
    if (steps_ == kMaxSteps) {
        return false;
    }
    if (query.wary && steps_ < kContestedSteps) {
        passable_ -= contested_;
        contested_ = spread(contested_) & passable_;
    }
    const int speed = view.bombers[query.seat].speed;
    Interval stay = time_on_tile(steps_ + 1, view.field.now(), speed);
    stay.until += query.delay;
    query.danger.mark(deadly_, stay, query.awareness);
    if (steps_ + 1 == std::ssize(reachable_)) {
        reachable_.emplace_back(grid_);
    }
    Bitboard& after = reachable_[steps_ + 1];
    after = spread(reachable_[steps_]) & (passable_ - deadly_);
    if (after.empty()) {
        return false;
    }
    ++steps_;
    if (stay.from >= threats_change_at_) {
        threats_change_at_ = query.danger.mark(threatened_, {stay.from, kNever}, query.awareness);
    }
    refuges_ = after - threatened_;
    return true;
}

bool EscapeSearch::plan(const View& view, const EscapeQuery& query, Random& random, Route& route) {
    start(view, query);
    const int nearest = view.distance_to(query.enemies, view.spot_of(query.seat));
    BestSpot best;
    for (int last = kMaxSteps; steps_ < last && extend(view, query);) {
        refuges_.for_each([&](Spot spot) {
            last = std::min(last, steps_ + kExtraSteps);
            const bool far_from_all = nearest - steps_ >= kComfortableDistance;
            const int distance = far_from_all ? kComfortableDistance
                                              : std::min(view.distance_to(query.enemies, spot),
                                                         kComfortableDistance);
            const int points =
                rate_refuge(view, spot, distance, query.bold) + steps_ * kPointsPerStepAway;
            best.consider(spot, steps_, points, random);
        });
    }
    const bool found = best.found();
    if (!found) {
        reachable_[steps_].for_each([&](Spot spot) { best.consider(spot, steps_, 0, random); });
    }
    trace_back(best.spot, best.distance, random, route);
    return found;
}

int EscapeSearch::count_refuges(const View& view, const EscapeQuery& query) {
    start(view, query);
    while (extend(view, query)) {
        if (const int nearest = refuges_.count(); nearest > 0) {
            return extend(view, query) ? refuges_.count() : nearest;
        }
    }
    return 0;
}

// A dead end near an opponent is where bombers die.
int EscapeSearch::rate_refuge(const View& view, Spot spot, int enemy_distance, bool bold) const {
    const int per_tile = bold ? kBoldPointsPerTile : kCarefulPointsPerTile;
    return view.exits(spot, threatened_) * kPointsPerExit +
           (kComfortableDistance - enemy_distance) * per_tile +
           (view.field.loose_items().contains(spot) ? kPointsForItem : 0);
}

// The route arrives as early as it can, and waits there.
void EscapeSearch::trace_back(Spot goal, int steps, Random& random, Route& route) const {
    route.clear();
    Spot spot = goal;
    for (int step = steps - 1; step >= 0; --step) {
        const Bitboard& before = reachable_[step];
        const Direction back =
            before.contains(spot) ? Direction::None : random_step_onto(grid_, before, spot, random);
        route.push_back(opposite(back));
        spot = grid_.next(spot, back);
    }
}

}  // namespace tw::bomber
