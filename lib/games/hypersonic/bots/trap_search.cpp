#include "games/hypersonic/bots/trap_search.hpp"

#include <cassert>

namespace tw::hypersonic {
namespace {

// A bomb whose blast is further than this from the prey, and from all other bombs, is no threat.
constexpr int kThreatSteps = 2;

}  // namespace

void TrapSearch::prepare(const Field& field, Hunter hunter, SpotSet prey, TrapDepth depth) {
    assert(depth.turns <= kMaxTrapDepth.turns && depth.bombs <= kMaxTrapDepth.bombs);
    branches_.resize(kMaxTrapDepth.bombs + 1);
    hunter_ = hunter;
    depth_ = depth;
    enter(0, field, 0);
    SpotSet reached = prey;
    for (int turn = 0; turn < depth.turns + kThreatSteps; ++turn) {
        reached = branches_.front().survival.forecast().at(turn).contents.steps_from(reached);
        near_prey_[std::clamp(turn + 1 - kThreatSteps, 0, depth.turns - 1)] = reached;
    }
}

void TrapSearch::enter(int drops, const Field& field, int turn) {
    Branch& branch = branches_[drops];
    branch.begins = turn;
    branch.survival.compute(field);
    std::fill(branch.solved.begin() + turn, branch.solved.begin() + depth_.turns, SpotSet());
    --nodes_left_;
}

Escapes TrapSearch::solve(int drops, int turn, Spot spot) {
    Branch& branch = branches_[drops];
    const int age = turn - branch.begins;
    if (turn == depth_.turns || drops == depth_.bombs) {
        return {branch.survival.survivable(age), branch.survival.survivable(age)};
    }
    if (branch.solved[turn].contains(spot)) {
        return branch.results[turn][spot];
    }
    const Forecast::TurnForecast& current = branch.survival.forecast().at(age);
    const SpotSet steps = current.contents.steps_from(SpotSet::of(spot));
    Escapes next = against_all(drops, turn + 1, steps);
    if (may_drop(drops, turn, spot)) {
        Field field = branch.survival.forecast().field_at(age + 1);
        field.drop_bomb(spot, hunter_.seat, hunter_.kit.range);
        enter(drops + 1, field, turn + 1);
        next &= against_all(drops + 1, turn + 1, steps);
    }
    branch.solved[turn].add(spot);
    return branch.results[turn][spot] = {current.steps_to(next.certain), next.possible};
}

// Combines the results of the hunter's steps into `turn`. To be certain, the prey needs one step
// that works against all of them, so `certain` is where it must arrive. A prey that guesses may
// take a different step for each, so `possible` is where it may come from.
Escapes TrapSearch::against_all(int drops, int turn, SpotSet steps) {
    const Branch& branch = branches_[drops];
    const Branch& before = turn > branch.begins ? branch : branches_[drops - 1];
    const Forecast::TurnForecast& current = before.survival.forecast().at(turn - 1 - before.begins);
    Escapes all;
    (steps & branch.survival.survivable(turn - branch.begins)).for_each([&](Spot step) {
        const Escapes one = solve(drops, turn, step);
        all.certain &= one.certain;
        all.possible &= current.steps_to(one.possible);
    });
    return all;
}

bool TrapSearch::may_drop(int drops, int turn, Spot spot) const {
    const Branch& branch = branches_[drops];
    const int age = turn - branch.begins;
    const SpotSet& bombs = branch.survival.forecast().at(age).contents.bombs;
    const int in_hand =
        hunter_.kit.capacity - branch.survival.forecast().bombs_of(hunter_.seat, age);
    const SpotSet& boxes = branch.survival.forecast().at(kFuse).contents.boxes;
    return nodes_left_ > 0 && in_hand > 0 && !bombs.contains(spot) &&
           blast_of(spot, hunter_.kit.range, boxes).meets(near_prey_[turn] | bombs);
}

}  // namespace tw::hypersonic
