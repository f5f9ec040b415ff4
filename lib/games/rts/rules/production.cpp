#include "games/rts/rules/production.hpp"

#include <cassert>

#include "games/rts/rules/buildings.hpp"

namespace tw::rts {
namespace {

// Returns false if there is no room for the unit yet.
bool spawn_unit(World& world, const Building& building) {
    const UnitKind kind = product_of(building.kind);
    const std::optional<Coord> square = world.free_square_near(building.faction, building.anchor);
    if (!square) {
        return false;
    }
    const Unit& unit = world.add_unit(building.faction, kind, *square);
    ++world.factions[building.faction].stats.trained[kind];
    world.log_event("trained", building.faction, Weight::Routine, [&] {
        return Json::object(
            {{"unit", unit.id}, {"kind", name_of(kUnitKinds, kind)}, {"at", square_json(*square)}});
    });
    return true;
}

// A unit that is finished after the cap has fallen is cancelled and refunded.
void finish_training(World& world, Building& building) {
    const UnitKind kind = product_of(building.kind);
    Faction& faction = world.factions[building.faction];
    if (faction.alive[kind] >= world.unit_cap(building.faction, kind)) {
        pay(faction, world.rules.units[kind].cost, -1);
    } else if (!spawn_unit(world, building)) {
        building.trained_at += kSecond / 2;
        return;
    }
    --building.queued;
    building.trained_at =
        building.queued > 0 ? building.trained_at + world.rules.units[kind].train_time : kNever;
}

void send_raider(World& world, Building& hut) {
    if (world.factions[kRaiders].alive[UnitKind::Raider] <
        world.rules.max_raiders * world.seats()) {
        spawn_unit(world, hut);
    }
    hut.trained_at += draw_raid_interval(world);
}

}  // namespace

void enqueue(World& world, Building& building) {
    const UnitRules& unit = world.rules.units[product_of(building.kind)];
    pay(world.factions[building.faction], unit.cost);
    if (building.queued++ == 0) {
        building.trained_at = world.now + unit.train_time;
    }
}

void dequeue(World& world, Building& building) {
    assert(building.queued > 0);
    pay(world.factions[building.faction], world.rules.units[product_of(building.kind)].cost, -1);
    if (--building.queued == 0) {
        building.trained_at = kNever;
    }
}

Time draw_raid_interval(World& world) {
    const Rules& rules = world.rules;
    return kTick * world.random.between(static_cast<int>(rules.min_raid_interval / kTick),
                                        static_cast<int>(rules.max_raid_interval / kTick));
}

void run_buildings(World& world) {
    const Time end = world.now + kTick;
    for (Building& building : world.buildings) {
        if (building.trained_at < end) {
            (building.kind == BuildingKind::Hut ? send_raider : finish_training)(world, building);
        }
        if (building.wing_at < end) {
            finish_wing(world, static_cast<int>(&building - world.buildings.data()));
        }
    }
}

}  // namespace tw::rts
