#include "games/rts/rules/damage.hpp"

#include "games/rts/rules/buildings.hpp"
#include "games/rts/rules/harvest.hpp"
#include "games/rts/rules/movement.hpp"
#include "json/fields.hpp"

namespace tw::rts {
namespace {

// Records a seat's first attack. A hit counts only if it is nearer the victim's start than the
// attacker's, since otherwise it is defence.
void note_attack(World& world, const Unit& attacker, int victim, Coord where) {
    const auto distance = [&](int seat) {
        return length_squared(world.factions[seat].start - where);
    };
    const bool is_attack =
        victim == kRaiders ? world.seats() == 1 : distance(victim) < distance(attacker.faction);
    Time& first = world.factions[attacker.faction].stats.first_attack;
    if (attacker.kind == UnitKind::Soldier && is_attack && first == kNever) {
        first = world.now;
        world.log_event("first-attack", attacker.faction, Weight::KeyMoment,
                        [&] { return Json::object({{"at", square_json(where)}}); });
    }
}

void hit_building(World& world, const Unit& attacker, Coord square) {
    SquareState state = world.map[square];
    if (!is_building(state.terrain)) {
        return;
    }
    note_attack(world, attacker, world.buildings[state.building].faction, square);
    const int damage = std::min<int>(world.rules.units[attacker.kind].damage, state.health);
    state.health = static_cast<std::uint8_t>(state.health - damage);
    world.set_square(square, state);
    world.buildings[state.building].health -= damage;
    if (state.health == 0) {
        ++world.factions[attacker.faction].stats.razed;
        raze(world, square, seat_of(attacker.faction));
    }
}

// Returns true if this hit kills the victim.
bool hit_unit(World& world, const Unit& attacker, Unit& victim) {
    if (victim.health <= 0) {
        return false;
    }
    if (victim.faction != kRaiders) {
        note_attack(world, attacker, victim.faction, victim.at);
    }
    victim.health -= world.rules.units[attacker.kind].damage;
    if (victim.kind == UnitKind::Worker && world.rules.retaliation > 0) {
        victim.enemy = attacker.id;
        victim.retaliates_until = world.now + world.rules.retaliation;
        victim.ready_at = victim.ready_at == kNever ? world.now + kTick : victim.ready_at;
        drop_load(world, victim);
    }
    if (victim.health > 0) {
        return false;
    }
    ++world.factions[attacker.faction].stats.kills;
    ++world.factions[victim.faction].stats.losses;
    world.add_heat(Heat::Deaths, victim.at);
    world.log_event("killed", victim.faction, Weight::Routine, [&] {
        Json details = Json::object({{"unit", victim.id},
                                     {"kind", name_of(kUnitKinds, victim.kind)},
                                     {"by", attacker.id},
                                     {"at", square_json(victim.at)}});
        return write_optional(details, "by_seat", seat_of(attacker.faction) + 1);
    });
    kill_unit(world, victim);
    return true;
}

}  // namespace

bool apply_hits(World& world) {
    if (world.pending_hits.empty()) {
        return false;
    }
    bool any_died = false;
    for (const Hit& hit : world.pending_hits) {
        const Unit& attacker = world.units[world.unit_index(hit.attacker)];
        if (hit.victim == kNoId) {
            hit_building(world, attacker, hit.square);
        } else if (hit_unit(world, attacker, world.units[world.unit_index(hit.victim)])) {
            any_died = true;
        }
    }
    world.pending_hits.clear();
    if (any_died) {
        world.remove_the_dead();
    }
    return true;
}

void kill_unit(World& world, Unit& unit) {
    unit.health = 0;
    assign_job(world, unit, Job::Idle);
    drop_load(world, unit);
}

}  // namespace tw::rts
