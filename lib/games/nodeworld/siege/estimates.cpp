#include "games/nodeworld/siege/estimates.hpp"

#include <cmath>

namespace tw::nodeworld {
namespace {

// Firepower is the damage done in so long a time, which keeps it a whole number.
constexpr Amount kFirepowerTicks = 1000;

Amount firepower(const Weapon& weapon, int shots, const UnitRules& victim, const Rules& rules) {
    if (!can_hit(weapon.hits, victim.flies)) {
        return 0;
    }
    const int damage = std::max(rules.combat.least_damage, weapon.damage - victim.armour);
    return kFirepowerTicks * damage * shots * weapon.targets / weapon.reload;
}

// What must be shot away: the turrets that matter, as much again of walls, and the capital.
Amount health_to_beat(const Base& base, const UnitRules& attacker, const Rules& rules) {
    Amount turrets = 0;
    Amount walls = 0;
    Amount capital = 0;
    for (const Building& building : base.buildings) {
        const Amount health = rules.health(building.kind, building.level);
        turrets += can_hit(rules.buildings[building.kind].weapon.hits, attacker.flies) ? health : 0;
        walls += building.kind == BuildingKind::ShieldWall ? health : 0;
        capital += building.kind == BuildingKind::Capital ? health : 0;
    }
    return turrets + std::min(turrets, walls) +
           capital * kPercent / std::max(1, rules.combat.guarded_capital_percent);
}

int exposure(const Base& base, Coord position, bool flying, const Rules& rules) {
    const auto threat = [&](const Building& building) {
        return building.covers(position, flying, rules) ? building.level : 0;
    };
    return 1 + sum_of(base.buildings, threat);
}

}  // namespace

int estimated_need(const Defence& defence, UnitKind unit, const Rules& rules) {
    const UnitRules& attacker = rules.units[unit];
    Amount fire = 0;
    Amount health = health_to_beat(defence.base, attacker, rules);
    for (const Building& building : defence.base.buildings) {
        fire += firepower(rules.buildings[building.kind].weapon, building.level, attacker, rules);
    }
    for (const auto& [name, kind] : kUnits) {
        const UnitRules& guard = rules.units[kind];
        fire += firepower(guard.weapon, defence.garrison[kind], attacker, rules);
        health += Amount{guard.health} * defence.garrison[kind];
    }
    // Each step is one that IEEE 754 rounds alike everywhere.
    const double own_fire =
        std::max(1.0, 1.0 * kFirepowerTicks * attacker.weapon.damage / attacker.weapon.reload);
    const double work = static_cast<double>(health) / own_fire;
    const double to_survive = std::sqrt(work * static_cast<double>(fire) / attacker.health);
    const double to_finish = work * kFirepowerTicks / rules.combat.ticks;
    return static_cast<int>(
        std::min<double>(kMaxUnits, std::ceil(std::max(to_survive, to_finish))));
}

Side weakest_side(const Base& base, bool flying, const Rules& rules) {
    const Rect capital = base.find(BuildingKind::Capital)->footprint;
    const auto danger = [&](const Named<Side>& side) {
        const bool runs_across = side.value == Side::North || side.value == Side::South;
        const int middle = runs_across ? capital.low.x + capital.width() / 2
                                       : capital.low.y + capital.height() / 2;
        const Coord rim = Deployment{.side = side.value}.landing(middle, base.side, 1);
        const Rect way = Rect::between(rim, capital.nearest_to(rim));
        int sum = 0;
        way.for_each([&](Coord position) { sum += exposure(base, position, flying, rules); });
        return sum;
    };
    const std::vector<int> dangers = map_to_vector(kSides, danger);
    return kSides[std::ranges::min_element(dangers) - dangers.begin()].value;
}

}  // namespace tw::nodeworld
