// What a defender and an attacker do in their turns, and what a hit does.

#include <limits>

#include "games/nodeworld/siege/siege.hpp"

namespace tw::nodeworld {
namespace {

int sign(int number) {
    return number > 0 ? 1 : -1;
}

// A flying unit steps along the axis with the larger gap.
Coord flight_step(Coord from, Coord to) {
    const Coord gap = to - from;
    return from +
           (std::abs(gap.x) >= std::abs(gap.y) ? Coord{sign(gap.x), 0} : Coord{0, sign(gap.y)});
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

Health Siege::after_armour(Health damage, const UnitRules& unit) const {
    return std::max(Health{rules_.combat.least_damage} * kPercent,
                    damage - Health{unit.armour} * kPercent);
}

void Siege::play_defender(int index) {
    Defender& defender = defenders_[index];
    if (!defender.alive()) {
        return;
    }
    NearestAttackers victims = attacker_index_.nearest(defender.footprint, defender.weapon);
    if (victims.size() == 0) {
        defender.due = kAsleep;
        sleepers_.push_back(index);
        return;
    }
    // Each shot picks afresh, but only a death can change its pick.
    for (int shots_left = defender.shots; shots_left > 0;) {
        const int living_before = living_attackers_;
        for (int rank = 0; rank < victims.size(); ++rank) {
            damage_attacker(victims[rank], defender.weapon.damage);
        }
        if (--shots_left > 0 && living_attackers_ < living_before) {
            victims = attacker_index_.nearest(defender.footprint, defender.weapon);
        }
    }
    defender.due = now_ + defender.weapon.reload;
    schedule_turn(index, defender.due);
}

void Siege::damage_attacker(int attacker, int damage) {
    Attacker& victim = attackers_[attacker];
    const UnitRules& unit = rules_.units[victim.unit];
    victim.health -= std::min(victim.health, after_armour(damage, unit));
    if (!victim.alive()) {
        --living_attackers_;
        attacker_index_.remove(attacker, victim.position, unit.flies);
    }
}

// Wakes the defenders that can now hit the attacker. A tile that already has such an attacker is
// out of every sleeper's range.
void Siege::enter_tile(int attacker, Tick noticed_at) {
    const Coord position = attackers_[attacker].position;
    const bool flying = rules_.units[attackers_[attacker].unit].flies;
    if (!attacker_index_.add(attacker, position, flying)) {
        return;
    }
    std::erase_if(sleepers_, [&](int index) {
        Defender& sleeper = defenders_[index];
        if (!can_hit(sleeper.weapon.hits, flying) ||
            distance_squared(sleeper.footprint, position) > squared(sleeper.weapon.range)) {
            return false;
        }
        sleeper.due = noticed_at;
        schedule_turn(index, noticed_at);
        return true;
    });
}

void Siege::play_attacker(int index) {
    Attacker& attacker = attackers_[index];
    if (!attacker.alive()) {
        return;
    }
    if (attacker.target == kNobody || !defenders_[attacker.target].alive()) {
        attacker.target = choose_target(attacker);
    }
    const UnitRules& unit = rules_.units[attacker.unit];
    const Rect& goal = defenders_[attacker.target].footprint;
    int struck = attacker.target;
    Coord next = attacker.position;
    if (distance_squared(goal, attacker.position) > squared(unit.weapon.range)) {
        next = unit.flies ? flight_step(attacker.position, goal.nearest_to(attacker.position))
                          : routes_.first_step(attacker.position, goal, unit.weapon.range);
        struck = unit.flies ? kNobody : occupants_[field_.index_of(next)];
    }
    if (struck == kNobody) {
        attacker_index_.remove(index, attacker.position, unit.flies);
        attacker.position = next;
        enter_tile(index, now_ + 1);
    } else {
        hit_defender(struck, damage_of(index));
    }
    attacker.due = now_ + (struck == kNobody ? unit.step_ticks : unit.weapon.reload);
    schedule_turn(static_cast<int>(defenders_.size()) + index, attacker.due);
}

int Siege::choose_target(const Attacker& attacker) {
    CachedTarget& last = cached_targets_[field_.index_of(attacker.position)];
    if (last.defender_deaths == defender_deaths_ && last.unit == attacker.unit &&
        last.priorities == attacker.priorities) {
        return last.target;
    }
    int target = kNobody;
    for (std::size_t rank = 0; target == kNobody; ++rank) {
        const bool is_listed = rank < attacker.priorities.size();
        target = best_target(attacker, is_listed ? attacker.priorities[rank] : Priority::Nearest);
    }
    // Who is weakest changes with every hit.
    if (std::ranges::count(attacker.priorities, Priority::Weakest) == 0) {
        last = {defender_deaths_, target, attacker.unit, attacker.priorities};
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
                                           distance_squared(defender.footprint, attacker.position)};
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
            length_squared(commander.position - shooter.position) <=
                squared(rules_.combat.commander_range)) {
            percent += rules_.combat.commander_percent;
            break;
        }
    }
    return rules_.units[shooter.unit].weapon.damage * percent;
}

void Siege::hit_defender(int index, Health damage) {
    Defender& defender = defenders_[index];
    if (defender.unit != nullptr) {
        damage_defender(index, after_armour(damage, *defender.unit));
        return;
    }
    if (index == capital_ && turrets_ > 0) {
        damage = damage * rules_.combat.guarded_capital_percent / kPercent;
    }
    const int wall = shielding_wall(defender);
    if (wall != kNobody) {
        const Health absorbed =
            std::min(damage * rules_.combat.wall_percent / kPercent, defenders_[wall].health);
        damage_defender(wall, absorbed);
        damage -= absorbed;
    }
    damage_defender(index, damage);
}

int Siege::shielding_wall(Defender& building) {
    if (building.wall && (*building.wall == kNobody || defenders_[*building.wall].alive())) {
        return *building.wall;
    }
    int nearest = kNobody;
    int least =
        building.building == BuildingKind::ShieldWall ? 0 : squared(rules_.combat.wall_range) + 1;
    for (const int wall : walls_) {
        const int distance = distance_squared(building.footprint, defenders_[wall].footprint);
        if (distance < least) {
            least = distance;
            nearest = wall;
        }
    }
    building.wall = nearest;
    return nearest;
}

void Siege::damage_defender(int index, Health damage) {
    Defender& defender = defenders_[index];
    defender.health -= std::min(defender.health, damage);
    if (defender.alive()) {
        return;
    }
    ++defender_deaths_;
    std::erase(sleepers_, index);
    std::erase(defender.building == BuildingKind::ShieldWall ? walls_ : targets_, index);
    if (defender.building) {
        turrets_ -= is_turret(*defender.building) ? 1 : 0;
        routes_.remove_building(defender.footprint);
        defender.footprint.for_each(
            [&](Coord position) { occupants_[field_.index_of(position)] = kNobody; });
    }
}

}  // namespace tw::nodeworld
