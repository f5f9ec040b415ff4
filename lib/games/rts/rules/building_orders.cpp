#include "games/rts/rules/building_orders.hpp"

#include "games/rts/rules/buildings.hpp"
#include "games/rts/rules/production.hpp"

namespace tw::rts {
namespace {

// Returns the building that the order names, or else the oldest of its kind with the lowest key.
template <typename Key>
Building* choose_building(World& world, int seat, Id named, UnitKind product, Key key) {
    Building* chosen = nullptr;
    for (Building& building : world.buildings) {
        if (building.faction == seat && building.stands() && product_of(building.kind) == product &&
            (named == kNoId || named == building.id) &&
            (chosen == nullptr || key(building) < key(*chosen))) {
            chosen = &building;
        }
    }
    return chosen;
}

Refusal train(World& world, Building& building) {
    const UnitKind kind = product_of(building.kind);
    if (world.cap_used(building.faction, kind) >= world.unit_cap(building.faction, kind)) {
        return kind == UnitKind::Worker ? "workers are at their cap; upgrade a base"
                                        : "soldiers are at their cap; build an armory";
    }
    if (building.queued >= world.rules.queue_length) {
        return "the queue is full";
    }
    if (!can_afford(world.factions[building.faction].bank, world.rules.units[kind].cost)) {
        return kCannotAfford;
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
        return kCannotAfford;
    }
    const std::optional<Coord> middle = find_wing_site(world, base);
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
    const auto give = [&](auto carry_out, UnitKind product, auto key) -> Refusal {
        if (Building* building = choose_building(world, seat, order.building, product, key)) {
            return carry_out(world, *building);
        }
        return product == UnitKind::Soldier ? "you have no such armory" : "you have no such base";
    };
    switch (order.type) {
        case OrderType::Train:
            return give(train, order.trainee, [](const Building& one) { return one.queued; });
        case OrderType::CancelTraining:
            return give(cancel_training, order.trainee,
                        [](const Building& one) { return -one.queued; });
        case OrderType::Upgrade:
            return give(upgrade, UnitKind::Worker,
                        [](const Building& one) { return -one.wing_at; });
        default:
            return give(cancel_upgrade, UnitKind::Worker,
                        [](const Building& one) { return one.wing_at; });
    }
}

}  // namespace tw::rts
