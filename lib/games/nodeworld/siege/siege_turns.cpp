// What a defender and an attacker do in their turns, and what a hit does.

#include <limits>

#include "games/nodeworld/siege/siege.hpp"

namespace tw::nodeworld {
namespace {

int sign(int number) {
    return number > 0 ? 1 : -1;
}

// Along the axis with the larger gap.
Spot flown_towards(Spot from, Spot to) {
    const Spot gap{to.x - from.x, to.y - from.y};
    return std::abs(gap.x) >= std::abs(gap.y) ? Spot{from.x + sign(gap.x), from.y}
                                              : Spot{from.x, from.y + sign(gap.y)};
}

bool is_candidate(const Defender& defender, const UnitRules& attacker, Priority priority) {
    if (defender.unit != nullptr && !can_hit(attacker.weapon.hits, defender.unit->flies)) {
        return false;
    }
    switch (priority) {
        case Priority::Capital:
            return defender.building == BuildingKind::Capital;
        case Priority::Threats:
            return can_hit(defender.weapon.hits, attacker.flies);
        case Priority::Economy:
            return defender.building == BuildingKind::Harvester ||
                   defender.building == BuildingKind::Extractor;
        default:
            return true;
    }
}

}  // namespace

Health Siege::through_armour(Health damage, const UnitRules& unit) const {
    return std::max(Health{rules_.combat.least_damage} * kPercent,
                    damage - Health{unit.armour} * kPercent);
}

void Siege::defend(int index) {
    Defender& defender = defenders_[index];
    if (!defender.alive()) {
        return;
    }
    Victims victims = crowd_.nearest(defender.ground, defender.weapon);
    if (victims.size() == 0) {
        defender.due = kAsleep;
        sleepers_.push_back(index);
        return;
    }
    // Each shot picks afresh, but only a death can change its pick.
    for (int shots_left = defender.shots; shots_left > 0;) {
        const int living_before = living_;
        for (int place = 0; place < victims.size(); ++place) {
            wound(victims[place], defender.weapon.damage);
        }
        if (--shots_left > 0 && living_ < living_before) {
            victims = crowd_.nearest(defender.ground, defender.weapon);
        }
    }
    defender.due = now_ + defender.weapon.reload;
    file(index, defender.due);
}

void Siege::wound(int attacker, int damage) {
    Attacker& victim = attackers_[attacker];
    const UnitRules& unit = rules_.units[victim.unit];
    victim.health -= std::min(victim.health, through_armour(damage, unit));
    if (!victim.alive()) {
        --living_;
        crowd_.remove(attacker, victim.spot, unit.flies);
    }
}

// A tile that already has such an attacker is out of every sleeper's range.
void Siege::arrive(int attacker, Tick noticed_at) {
    const Spot spot = attackers_[attacker].spot;
    const bool flying = rules_.units[attackers_[attacker].unit].flies;
    if (!crowd_.add(attacker, spot, flying)) {
        return;
    }
    std::erase_if(sleepers_, [&](int index) {
        Defender& sleeper = defenders_[index];
        if (!can_hit(sleeper.weapon.hits, flying) ||
            sleeper.ground.distance_squared_to(spot) > squared(sleeper.weapon.range)) {
            return false;
        }
        sleeper.due = noticed_at;
        file(index, noticed_at);
        return true;
    });
}

void Siege::attack(int index) {
    Attacker& attacker = attackers_[index];
    if (!attacker.alive()) {
        return;
    }
    if (attacker.target == kNobody || !defenders_[attacker.target].alive()) {
        attacker.target = choose_target(attacker);
    }
    const UnitRules& unit = rules_.units[attacker.unit];
    const Footprint& goal = defenders_[attacker.target].ground;
    int struck = attacker.target;
    Spot next = attacker.spot;
    if (goal.distance_squared_to(attacker.spot) > squared(unit.weapon.range)) {
        next = unit.flies ? flown_towards(attacker.spot, goal.nearest_to(attacker.spot))
                          : routes_.first_step(attacker.spot, goal, unit.weapon.range);
        struck = unit.flies ? kNobody : occupants_[field_.index(next)];
    }
    if (struck == kNobody) {
        crowd_.remove(index, attacker.spot, unit.flies);
        attacker.spot = next;
        arrive(index, now_ + 1);
    } else {
        strike(struck, damage_of(index));
    }
    attacker.due = now_ + (struck == kNobody ? unit.step_ticks : unit.weapon.reload);
    file(static_cast<int>(defenders_.size()) + index, attacker.due);
}

int Siege::choose_target(const Attacker& attacker) {
    Choice& last = choices_[field_.index(attacker.spot)];
    if (last.falls == falls_ && last.unit == attacker.unit &&
        last.priorities == attacker.priorities) {
        return last.target;
    }
    int target = kNobody;
    for (std::size_t place = 0; target == kNobody; ++place) {
        const bool is_listed = place < attacker.priorities.size();
        target = best_target(attacker, is_listed ? attacker.priorities[place] : Priority::Nearest);
    }
    // Who is weakest changes with every hit.
    if (std::ranges::count(attacker.priorities, Priority::Weakest) == 0) {
        last = {falls_, target, attacker.unit, attacker.priorities};
    }
    return target;
}

int Siege::best_target(const Attacker& attacker, Priority priority) const {
    int best = kNobody;
    std::pair<Health, int> least{std::numeric_limits<Health>::max(), 0};
    for (const int index : targets_) {
        const Defender& defender = defenders_[index];
        if (!is_candidate(defender, rules_.units[attacker.unit], priority)) {
            continue;
        }
        const std::pair<Health, int> order{priority == Priority::Weakest ? defender.health : 0,
                                           defender.ground.distance_squared_to(attacker.spot)};
        if (order < least) {
            least = order;
            best = index;
        }
    }
    return best;
}

int Siege::damage_of(int attacker) const {
    const Attacker& shooter = attackers_[attacker];
    int percent = kPercent + attack_.unit_damage;
    for (const int index : commanders_) {
        const Attacker& commander = attackers_[index];
        if (index != attacker && commander.alive() &&
            distance_squared(commander.spot, shooter.spot) <=
                squared(rules_.combat.commander_range)) {
            percent += rules_.combat.commander_percent;
            break;
        }
    }
    return rules_.units[shooter.unit].weapon.damage * percent;
}

void Siege::strike(int index, Health damage) {
    Defender& defender = defenders_[index];
    if (defender.unit != nullptr) {
        hurt(index, through_armour(damage, *defender.unit));
        return;
    }
    if (index == capital_ && turrets_ > 0) {
        damage = damage * rules_.combat.guarded_capital_percent / kPercent;
    }
    const int wall = shielding_wall(defender);
    if (wall != kNobody) {
        const Health absorbed =
            std::min(damage * rules_.combat.wall_percent / kPercent, defenders_[wall].health);
        hurt(wall, absorbed);
        damage -= absorbed;
    }
    hurt(index, damage);
}

int Siege::shielding_wall(Defender& building) {
    if (building.wall && (*building.wall == kNobody || defenders_[*building.wall].alive())) {
        return *building.wall;
    }
    int nearest = kNobody;
    int least =
        building.building == BuildingKind::ShieldWall ? 0 : squared(rules_.combat.wall_range) + 1;
    for (const int wall : walls_) {
        const int distance = building.ground.distance_squared_to(defenders_[wall].ground);
        if (distance < least) {
            least = distance;
            nearest = wall;
        }
    }
    building.wall = nearest;
    return nearest;
}

void Siege::hurt(int index, Health damage) {
    Defender& defender = defenders_[index];
    defender.health -= std::min(defender.health, damage);
    if (defender.alive()) {
        return;
    }
    ++falls_;
    std::erase(sleepers_, index);
    std::erase(defender.building == BuildingKind::ShieldWall ? walls_ : targets_, index);
    if (defender.building) {
        turrets_ -= is_turret(*defender.building) ? 1 : 0;
        routes_.demolish(defender.ground);
        defender.ground.for_each_spot([&](Spot spot) { occupants_[field_.index(spot)] = kNobody; });
    }
}

}  // namespace tw::nodeworld
