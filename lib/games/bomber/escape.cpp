#include "games/bomber/escape.hpp"

#include <algorithm>

#include "games/bomber/best.hpp"

namespace tw::bomber {
namespace {

// A walker sets off up to a tick from the centre, and a new bomb lands a tick after it is asked
// for.
constexpr Tick kMargin = 2;

// How far past the nearest refuge to look for a better one.
constexpr int kExtraSteps = 1;

// Points for a refuge.
constexpr int kPointsPerExit = 6;
constexpr int kPointsPerStep = -7;
constexpr int kPointsForItem = 10;
constexpr int kComfortableDistance = 3;
constexpr int kPointsPerTileTooClose = -2;

// When the tile reached by step number `step` is under a walker that sets off now.
Interval stay_of(int step, Tick now, int speed) {
    const int halfway = step * kTileLength - kTileLength / 2;
    return {now + halfway / speed - kMargin, now + (halfway + kTileLength) / speed + 1 + kMargin};
}

}  // namespace

EscapeSearch::EscapeSearch(const BitGrid& grid)
    : grid_(grid), reachable_(kMostSteps + 1, Bitboard(grid)), deadly_(grid), refuges_(grid) {}

void EscapeSearch::start(Spot spot) {
    steps_ = 0;
    reachable_.front().clear();
    reachable_.front().add(spot);
}

// False if nobody could live through another step.
bool EscapeSearch::extend(const BombField& field, const Fugitive& fugitive) {
    if (steps_ == kMostSteps) {
        return false;
    }
    const Interval stay = stay_of(steps_ + 1, field.now(), fugitive.speed);
    deadly_.clear();
    fugitive.danger.mark(deadly_, stay, fugitive.awareness);
    if (fugitive.new_bomb != kNowhere) {
        deadly_.add(fugitive.new_bomb);
    }
    const Bitboard& before = reachable_[steps_];
    Bitboard& after = reachable_[steps_ + 1];
    if (!after.assign([&](int index) {
            return before.spread(index) & field.open().word(index) & ~deadly_.word(index);
        })) {
        return false;
    }
    ++steps_;
    fugitive.danger.mark(deadly_, {stay.until, kNever}, fugitive.awareness);
    refuges_.assign([&](int index) { return after.word(index) & ~deadly_.word(index); });
    return true;
}

bool EscapeSearch::plan(const View& view, int seat, const Fugitive& fugitive, Random& random,
                        Route& route) {
    start(fugitive.spot);
    Best best;
    for (int last = kMostSteps; steps_ < last && extend(view.field, fugitive);) {
        refuges_.for_each([&](Spot spot) {
            last = std::min(last, steps_ + kExtraSteps);
            best.consider(spot, steps_, rate_refuge(view, seat, spot) + steps_ * kPointsPerStep,
                          random);
        });
    }
    const bool found = best.found();
    if (!found) {
        reachable_[steps_].for_each([&](Spot spot) { best.consider(spot, steps_, 0, random); });
    }
    trace_back(best.spot, best.distance, random, route);
    return found;
}

int EscapeSearch::count_refuges(const BombField& field, const Fugitive& fugitive) {
    start(fugitive.spot);
    while (extend(field, fugitive)) {
        if (const int nearest = refuges_.count(); nearest > 0) {
            return extend(field, fugitive) ? refuges_.count() : nearest;
        }
    }
    return 0;
}

// A dead end near an opponent is where bombers die.
int EscapeSearch::rate_refuge(const View& view, int seat, Spot spot) const {
    int points = view.field.loose_items().contains(spot) ? kPointsForItem : 0;
    for (const Direction direction : kDirections) {
        const Spot next = grid_.next(spot, direction);
        points += view.field.open().contains(next) && !deadly_.contains(next) ? kPointsPerExit : 0;
    }
    const int distance = std::min(view.distance_to_opponent(seat, spot), kComfortableDistance);
    return points + (kComfortableDistance - distance) * kPointsPerTileTooClose;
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
