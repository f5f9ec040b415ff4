#include "games/hypersonic/bots/ambush.hpp"

namespace tw::hypersonic {
namespace {

// A bomb whose blast is further than this from the quarry, and from all other bombs, is no threat.
constexpr int kThreatSteps = 2;

}  // namespace

void Ambush::prepare(const Field& field, Hunter hunter, const Tiles& quarry, Scope scope) {
    worlds_.resize(kWidestScope.bombs + 1);
    hunter_ = hunter;
    scope_ = scope;
    enter(0, field, 0);
    Tiles reached = quarry;
    for (int turn = 0; turn < scope.turns + kThreatSteps; ++turn) {
        reached = worlds_.front().foresight.forecast().at(turn).ground.steps_from(reached);
        near_quarry_[std::clamp(turn + 1 - kThreatSteps, 0, scope.turns - 1)] = reached;
    }
}

void Ambush::enter(int drops, const Field& field, int turn) {
    World& world = worlds_[drops];
    world.begins = turn;
    world.foresight.foresee(field);
    std::fill(world.solved.begin() + turn, world.solved.begin() + scope_.turns, Tiles());
    --nodes_left_;
}

Refuge Ambush::solve(int drops, int turn, Spot spot) {
    World& world = worlds_[drops];
    const int age = turn - world.begins;
    if (turn == scope_.turns || drops == scope_.bombs) {
        return {world.foresight.havens(age), world.foresight.havens(age)};
    }
    if (world.solved[turn].contains(spot)) {
        return world.refuges[turn][spot];
    }
    const Forecast::Moment& moment = world.foresight.forecast().at(age);
    const Tiles steps = moment.ground.steps_from(Tiles::of(spot));
    Refuge next = against_all(drops, turn + 1, steps);
    if (may_drop(drops, turn, spot)) {
        Field field = world.foresight.forecast().field_at(age + 1);
        field.add_fresh(spot, hunter_.seat, hunter_.kit.range);
        enter(drops + 1, field, turn + 1);
        next &= against_all(drops + 1, turn + 1, steps);
    }
    world.solved[turn].add(spot);
    return world.refuges[turn][spot] = {moment.steps_to(next.certain), next.possible};
}

// Of the hunter's steps into `turn`. A quarry that is to be certain needs one step that does
// against all of them, so `certain` is where it must arrive. One that guesses may take a different
// step for each, so `possible` is where it may come from.
Refuge Ambush::against_all(int drops, int turn, const Tiles& steps) {
    const World& world = worlds_[drops];
    const World& before = turn > world.begins ? world : worlds_[drops - 1];
    const Forecast::Moment& moment = before.foresight.forecast().at(turn - 1 - before.begins);
    Refuge all;
    (steps & world.foresight.havens(turn - world.begins)).for_each([&](Spot step) {
        const Refuge one = solve(drops, turn, step);
        all.certain &= one.certain;
        all.possible &= moment.steps_to(one.possible);
    });
    return all;
}

bool Ambush::may_drop(int drops, int turn, Spot spot) const {
    const World& world = worlds_[drops];
    const int age = turn - world.begins;
    const Tiles& bombs = world.foresight.forecast().at(age).ground.bombs;
    const int in_hand =
        hunter_.kit.capacity - world.foresight.forecast().bombs_of(hunter_.seat, age);
    const Tiles& boxes = world.foresight.forecast().at(kFuse).ground.boxes;
    return nodes_left_ > 0 && in_hand > 0 && !bombs.contains(spot) &&
           blast_of(spot, hunter_.kit.range, boxes).meets(near_quarry_[turn] | bombs);
}

}  // namespace tw::hypersonic
