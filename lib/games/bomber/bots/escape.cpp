#include "games/bomber/bots/escape.hpp"

#include <algorithm>

#include "games/bomber/bots/best.hpp"

namespace tw::bomber {
namespace {

// How far past the nearest refuge to look for a better one.
constexpr int kExtraSteps = 1;

// For how many steps a wary fugitive reckons with opponents getting in its way.
constexpr int kContestedSteps = 3;

// Points for a refuge.
constexpr int kPointsPerStepAway = -7;
constexpr int kPointsForItem = 10;
constexpr int kComfortableDistance = 3;

struct Taste {
    int per_exit;
    int per_tile_closer;  // Than is comfortable.
};
constexpr Taste kCareful{6, -2};
constexpr Taste kBold{6, 6};

}  // namespace

EscapeSearch::EscapeSearch(const BitGrid& grid)
    : grid_(grid),
      reachable_(1, Bitboard(grid)),
      passable_(grid),
      contested_(grid),
      deadly_(grid),
      threatened_(grid),
      refuges_(grid) {}

void EscapeSearch::start(const View& view, const Fugitive& fugitive) {
    steps_ = 0;
    threats_change_at_ = std::numeric_limits<Tick>::min();
    reachable_.front().clear();
    reachable_.front().add(view.spot_of(fugitive.seat));
    view.mark_walkable(passable_, fugitive.seat);
    if (fugitive.desperate) {
        passable_.add(view.field.skulls());
    }
    if (fugitive.new_bomb != kNowhere) {
        passable_.remove(fugitive.new_bomb);
    }
    if (fugitive.wary) {
        contested_.clear();
        for (const Spot foe : fugitive.foes) {
            contested_.add(foe);
        }
    }
}

// False if nobody could live through another step.
bool EscapeSearch::extend(const View& view, const Fugitive& fugitive) {
    if (steps_ == kMostSteps) {
        return false;
    }
    if (fugitive.wary && steps_ < kContestedSteps) {
        passable_.remove(contested_);
        deadly_.assign(
            [&](Place place) { return contested_.spread(place) & passable_.chunk(place); });
        contested_ = deadly_;
    }
    const int speed = view.bombers[fugitive.seat].speed;
    Interval stay = stay_of(steps_ + 1, view.field.now(), speed);
    stay.until += fugitive.delay;
    fugitive.danger.mark(deadly_, stay, fugitive.awareness);
    if (steps_ + 1 == std::ssize(reachable_)) {
        reachable_.emplace_back(grid_);
    }
    const Bitboard& before = reachable_[steps_];
    Bitboard& after = reachable_[steps_ + 1];
    const auto survivable = [&](Place place) {
        return before.spread(place) & passable_.chunk(place) & ~deadly_.chunk(place);
    };
    if (!after.assign(survivable)) {
        return false;
    }
    ++steps_;
    if (stay.from >= threats_change_at_) {
        threats_change_at_ =
            fugitive.danger.mark(threatened_, {stay.from, kNever}, fugitive.awareness);
    }
    refuges_.assign([&](Place place) { return after.chunk(place) & ~threatened_.chunk(place); });
    return true;
}

bool EscapeSearch::plan(const View& view, const Fugitive& fugitive, Random& random, Route& route) {
    start(view, fugitive);
    const int nearest = view.distance_to(fugitive.foes, view.spot_of(fugitive.seat));
    Best best;
    for (int last = kMostSteps; steps_ < last && extend(view, fugitive);) {
        refuges_.for_each([&](Spot spot) {
            last = std::min(last, steps_ + kExtraSteps);
            const bool far_from_all = nearest - steps_ >= kComfortableDistance;
            const int distance = far_from_all ? kComfortableDistance
                                              : std::min(view.distance_to(fugitive.foes, spot),
                                                         kComfortableDistance);
            const int points =
                rate_refuge(view, spot, distance, fugitive.bold) + steps_ * kPointsPerStepAway;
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

int EscapeSearch::count_refuges(const View& view, const Fugitive& fugitive) {
    start(view, fugitive);
    while (extend(view, fugitive)) {
        if (const int nearest = refuges_.count(); nearest > 0) {
            return extend(view, fugitive) ? refuges_.count() : nearest;
        }
    }
    return 0;
}

// A dead end near an opponent is where bombers die.
int EscapeSearch::rate_refuge(const View& view, Spot spot, int foe_distance, bool bold) const {
    const Taste taste = bold ? kBold : kCareful;
    return view.exits(spot, threatened_) * taste.per_exit +
           (kComfortableDistance - foe_distance) * taste.per_tile_closer +
           (view.field.loose_items().contains(spot) ? kPointsForItem : 0);
}

// Arrives as early as it can, and waits there.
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
