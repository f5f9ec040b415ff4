#include "games/rts/rules/blows.hpp"

#include "games/rts/rules/buildings.hpp"
#include "games/rts/rules/harvest.hpp"
#include "games/rts/rules/movement.hpp"

namespace tw::rts {
namespace {

// Defending is no attack: the blow must fall nearer the other seat's start than the attacker's.
void note_attack(World& world, const Unit& attacker, int victim, Square where) {
    const auto distance = [&](int seat) { return squared(world.factions[seat].start - where); };
    const bool is_attack =
        victim == kRaiders ? world.seats() == 1 : distance(victim) < distance(attacker.faction);
    Time& first = world.factions[attacker.faction].record.first_attack;
    if (attacker.kind == UnitKind::Soldier && is_attack && first == kNever) {
        first = world.now;
        world.report("first-attack", attacker.faction, Weight::KeyMoment,
                     [&] { return Json::object({{"at", square_json(where)}}); });
    }
}

void hit_building(World& world, const Unit& attacker, Square square) {
    Plot& plot = world.plots[square];
    if (!is_building(plot.ground)) {
        return;
    }
    note_attack(world, attacker, world.buildings[plot.building].faction, square);
    const int damage = std::min<int>(world.rules.units[attacker.kind].damage, plot.health);
    plot.health = static_cast<std::uint8_t>(plot.health - damage);
    world.buildings[plot.building].health -= damage;
    if (plot.health == 0) {
        ++world.factions[attacker.faction].record.razed;
        raze(world, square);
    }
}

// True if this is the blow that kills.
bool hit_unit(World& world, const Unit& attacker, Unit& victim) {
    if (victim.health <= 0) {
        return false;
    }
    if (victim.faction != kRaiders) {
        note_attack(world, attacker, victim.faction, victim.at);
    }
    victim.health -= world.rules.units[attacker.kind].damage;
    if (victim.kind == UnitKind::Worker && world.rules.anger > 0) {
        victim.foe = attacker.id;
        victim.angry_until = world.now + world.rules.anger;
        victim.ready = victim.ready == kNever ? world.now + kTick : victim.ready;
        drop_load(world, victim);
    }
    if (victim.health > 0) {
        return false;
    }
    ++world.factions[attacker.faction].record.kills;
    ++world.factions[victim.faction].record.losses;
    world.warm(Heat::Deaths, victim.at);
    world.report("killed", victim.faction, Weight::Routine, [&] {
        return Json::object({{"unit", victim.id},
                             {"kind", name_of(kUnitKinds, victim.kind)},
                             {"by", attacker.id},
                             {"at", square_json(victim.at)}});
    });
    put_down(world, victim);
    return true;
}

}  // namespace

bool land_blows(World& world) {
    if (world.blows.empty()) {
        return false;
    }
    bool any_died = false;
    for (const Blow& blow : world.blows) {
        const Unit& attacker = world.units[world.place_of(blow.attacker)];
        if (blow.victim == kNobody) {
            hit_building(world, attacker, blow.square);
        } else if (hit_unit(world, attacker, world.units[world.place_of(blow.victim)])) {
            any_died = true;
        }
    }
    world.blows.clear();
    if (any_died) {
        world.remove_the_dead();
    }
    return true;
}

void put_down(World& world, Unit& unit) {
    unit.health = 0;
    assign(world, unit, Job::Idle);
    drop_load(world, unit);
}

}  // namespace tw::rts
