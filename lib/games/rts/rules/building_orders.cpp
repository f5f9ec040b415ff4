#include "games/rts/rules/building_orders.hpp"

#include "games/rts/rules/buildings.hpp"

namespace tw::rts {
namespace {

// The building that the order names, or else the oldest of its kind with the lowest `burden`.
template <typename Burden>
Building* choose_building(World& world, int seat, const Order& order, Burden burden) {
    const bool is_training = order.verb == Verb::Train || order.verb == Verb::CancelTraining;
    const UnitKind product = is_training ? order.trainee : UnitKind::Worker;
    Building* chosen = nullptr;
    for (Building& building : world.buildings) {
        if (building.faction == seat && building.stands() && product_of(building.kind) == product &&
            (order.building == kNobody || order.building == building.id) &&
            (chosen == nullptr || burden(building) < burden(*chosen))) {
            chosen = &building;
        }
    }
    return chosen;
}

Refusal train(World& world, Building& building) {
    const UnitKind kind = product_of(building.kind);
    if (world.housed(building.faction, kind) >= world.housing(building.faction, kind)) {
        return kind == UnitKind::Worker ? "workers are at their cap; upgrade a base"
                                        : "soldiers are at their cap; build an armory";
    }
    if (building.queued >= world.rules.queue_length) {
        return "the queue is full";
    }
    if (!can_afford(world.factions[building.faction].bank, world.rules.units[kind].cost)) {
        return kTooDear;
    }
    enqueue(world, building);
    return {};
}

Refusal cancel_training(World& world, Building& building) {
    if (building.queued == 0) {
        return "nothing is being trained";
    }
    dequeue(world, building);
    return {};
}

Refusal upgrade(World& world, Building& base) {
    if (base.wing_at != kNever) {
        return "the base is already raising a wing";
    }
    if (!can_afford(world.factions[base.faction].bank, world.rules.wing.cost)) {
        return kTooDear;
    }
    const std::optional<Square> middle = find_wing_site(world, base);
    if (!middle) {
        return "there is no room for a wing";
    }
    start_wing(world, base, *middle);
    return {};
}

Refusal cancel_upgrade(World& world, Building& base) {
    if (base.wing_at == kNever) {
        return "no wing is being raised";
    }
    cancel_wing(world, base);
    return {};
}

}  // namespace

Refusal give_building_order(World& world, int seat, const Order& order) {
    const bool is_training = order.verb == Verb::Train || order.verb == Verb::CancelTraining;
    const bool cancels = order.verb == Verb::CancelTraining || order.verb == Verb::CancelUpgrade;
    Building* building = choose_building(world, seat, order, [&](const Building& candidate) {
        const int work = is_training ? candidate.queued : (candidate.wing_at != kNever ? 1 : 0);
        return cancels ? -work : work;
    });
    if (building == nullptr) {
        return is_training && order.trainee == UnitKind::Soldier ? "you have no such armory"
                                                                 : "you have no such base";
    }
    if (is_training) {
        return cancels ? cancel_training(world, *building) : train(world, *building);
    }
    return cancels ? cancel_upgrade(world, *building) : upgrade(world, *building);
}

}  // namespace tw::rts
