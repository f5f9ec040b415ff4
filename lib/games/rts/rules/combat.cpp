#include "games/rts/rules/combat.hpp"

#include "games/rts/rules/movement.hpp"

namespace tw::rts {
namespace {

constexpr Time kScanInterval = 5 * kTick;
constexpr Time kUnreachableDelay = kSecond;

bool can_reach(const World& world, const Unit& unit, const Unit& enemy, Time time) {
    return is_within(enemy.position(time) - unit.position(time), world.rules.unit_reach);
}

void strike(World& world, Unit& unit, const Hit& hit) {
    world.hold(unit, unit.at);
    unit.route.clear();
    unit.activity = Activity::Cooldown;
    if (unit.deferred_cooldown > 0) {
        unit.ready_at += std::exchange(unit.deferred_cooldown, 0);
        return;
    }
    world.pending_hits.push_back(hit);
    unit.ready_at += world.rules.units[unit.kind].attack_interval;
}

// A unit that picks its own fights does not walk far round to get at one.
int max_chase_cost(const Unit& unit, Rect rect) {
    constexpr int kDetourSteps = 8;
    if (unit.job == Job::Attack) {
        return PathRequest::kUnlimited;
    }
    return (unit.job == Job::Raid ? 4 : 1) *
           (octile_cost(rect, unit.at) + kDetourSteps * kSideCost);
}

// Strikes, or steps towards a square to strike from. Returns false if none can be reached.
bool attack_unit(World& world, Unit& unit, const Unit& enemy) {
    const auto is_in_reach = [&](Coord square) {
        return is_within((enemy.next - square) * kTileLength, world.rules.unit_reach);
    };
    if (world.is_free_for(unit, unit.at)) {
        if (can_reach(world, unit, enemy, unit.ready_at)) {
            strike(world, unit, {unit.id, enemy.id});
            return true;
        }
        if (is_in_reach(unit.at)) {
            world.hold(unit, unit.at);
            unit.route.clear();
            unit.ready_at += kTick;  // The enemy is stepping into reach.
            return true;
        }
    }
    const Rect rect = Rect::around(enemy.next, world.rules.unit_reach / kTileLength);
    const int slack = static_cast<int>(unit.route.size()) / 3;
    if (rect.grown(slack).contains(unit.held_square) && take_step(world, unit)) {
        return true;
    }
    const auto can_strike_from = [&](Coord from) {
        return from != enemy.next && is_in_reach(from);
    };
    return route_to_any(world, unit, rect, can_strike_from, max_chase_cost(unit, rect)) &&
           take_step(world, unit);
}

std::optional<Coord> tile_in_reach(const World& world, const Unit& unit, Coord from) {
    const int reach = world.rules.building_reach;
    const int radius = (reach + kTileLength - 1) / kTileLength;
    return world.tie_breaker(unit.faction).nearest(from, radius, [&](Coord square) {
        const SquareState& state = world.map[square];
        return is_building(state.terrain) && state.building == unit.target_building &&
               is_within((square - from) * kTileLength, reach);
    });
}

// Does as attack_unit does, but against the unit's target building.
bool attack_building(World& world, Unit& unit) {
    const Rect rect = world.buildings[unit.target_building].bounds.grown(
        world.rules.building_reach / kTileLength);
    if (rect.contains(unit.at) && world.is_free_for(unit, unit.at)) {
        if (const std::optional<Coord> tile = tile_in_reach(world, unit, unit.at)) {
            strike(world, unit, {unit.id, kNoId, *tile});
            return true;
        }
    }
    if (rect.contains(unit.held_square) && take_step(world, unit)) {
        return true;
    }
    const auto can_strike_from = [&](Coord square) {
        return tile_in_reach(world, unit, square).has_value();
    };
    return route_to_any(world, unit, rect, can_strike_from, max_chase_cost(unit, rect)) &&
           take_step(world, unit);
}

// Returns the visible enemy with the lowest score(enemy). A negative score rules an enemy out.
template <typename Score>
const Unit* best_enemy(const World& world, int faction, Coord center, int radius, Score score) {
    const Unit* best = nullptr;
    std::int64_t lowest = 0;
    const Rect rect = Rect::around(center, radius / kTileLength + 1);
    world.spatial_index.for_each_near(rect, FactionSet::everyone().set(faction, false), [&](Id id) {
        const Unit& enemy = world.units[world.unit_index(id)];
        if (!is_within((enemy.at - center) * kTileLength, radius) ||
            (faction != kRaiders && !world.sights[faction].sees(enemy.at))) {
            return;
        }
        const std::int64_t points = score(enemy);
        if (points >= 0 &&
            (best == nullptr || std::pair(points, &enemy) < std::pair(lowest, best))) {
            best = &enemy;
            lowest = points;
        }
    });
    return best;
}

// Nearer is better, a fighter comes before a worker, and the weakest of those in reach first.
const Unit* choose_enemy(const World& world, const Unit& unit, Coord center, int radius) {
    constexpr std::int64_t kWorkerPenalty = 16;
    constexpr std::int64_t kAnyHealth = 1 << 20;
    return best_enemy(world, unit.faction, center, radius, [&](const Unit& enemy) -> std::int64_t {
        const auto is_open = [&](Coord side) { return world.is_free_for(unit, enemy.next + side); };
        if (world.rules.unit_reach < 2 * kTileLength &&
            std::ranges::none_of(kSideOffsets, is_open)) {
            return -1;
        }
        const bool is_harmless = unit.job == Job::Assault && enemy.kind == UnitKind::Worker;
        const Coord from = can_reach(world, unit, enemy, unit.ready_at) ? enemy.at : unit.at;
        return (length_squared(enemy.at - from) + (is_harmless ? kWorkerPenalty : 0)) * kAnyHealth +
               enemy.health;
    });
}

// Whether the seat has seen a tile of the building that it still believes to stand.
bool knows_of(const World& world, int seat, const Building& building) {
    return !building.footprint.all_of([&](Coord square) {
        return world.building_on(world.sights[seat].known(square)) != &building;
    });
}

// Returns the index of the nearest known enemy building within the guard radius, or kNoBuilding.
int choose_building_target(const World& world, const Unit& unit) {
    int chosen = Unit::kNoBuilding;
    int nearest = world.rules.guard_radius * kSideCost / kTileLength + 1;
    for (int index = 0; index < std::ssize(world.buildings); ++index) {
        const Building& building = world.buildings[index];
        if (building.faction != unit.faction && building.stands() &&
            octile_cost(building.bounds, unit.at) < nearest &&
            knows_of(world, unit.faction, building)) {
            chosen = index;
            nearest = octile_cost(building.bounds, unit.at);
        }
    }
    return chosen;
}

// A guard watches its post, and others watch about themselves.
Coord watched_square(const Unit& soldier) {
    return soldier.job == Job::Defend ? soldier.target : soldier.at;
}

void scan_for_targets(World& world, Unit& soldier) {
    const Rules& rules = world.rules;
    const Unit* enemy = choose_enemy(world, soldier, watched_square(soldier), rules.guard_radius);
    if (soldier.job == Job::Defend && soldier.at != soldier.target) {
        const Unit* near = choose_enemy(world, soldier, soldier.at, rules.guard_personal_radius);
        if (near != nullptr &&
            (enemy == nullptr || can_reach(world, soldier, *near, soldier.ready_at))) {
            enemy = near;
        }
    }
    if (enemy != nullptr) {
        soldier.enemy = enemy->id;
    }
    const bool wants_building = soldier.job == Job::Assault && soldier.enemy == kNoId;
    soldier.target_building =
        wants_building ? choose_building_target(world, soldier) : Unit::kNoBuilding;
    soldier.next_scan_at = soldier.ready_at + kScanInterval;
}

// Forgets an enemy that is dead or beyond the leash, and a building that is destroyed.
void drop_lost_target(const World& world, Unit& soldier) {
    const Unit* enemy = world.find_unit(soldier.enemy);
    const bool keeps_enemy =
        enemy != nullptr &&
        (is_within((enemy->at - watched_square(soldier)) * kTileLength, world.rules.guard_leash) ||
         can_reach(world, soldier, *enemy, soldier.ready_at));
    const bool lost_building = soldier.target_building != Unit::kNoBuilding &&
                               !world.buildings[soldier.target_building].stands();
    if ((soldier.enemy != kNoId && !keeps_enemy) || lost_building) {
        soldier.enemy = kNoId;
        soldier.target_building = Unit::kNoBuilding;
        soldier.next_scan_at = 0;
    }
}

// Attacks the unit's target. Returns false if it has none, or has dropped one that it cannot reach.
bool engage(World& world, Unit& unit) {
    const Unit* enemy = world.find_unit(unit.enemy);
    if (enemy == nullptr && unit.target_building == Unit::kNoBuilding) {
        return false;
    }
    if (enemy != nullptr ? attack_unit(world, unit, *enemy) : attack_building(world, unit)) {
        return true;
    }
    unit.enemy = kNoId;
    unit.target_building = Unit::kNoBuilding;
    unit.next_scan_at = unit.ready_at + kUnreachableDelay;
    return false;
}

// Raiders always know where the bases are.
Coord nearest_base(const World& world, Coord from) {
    Coord anchor = from;
    int nearest = PathRequest::kUnlimited;
    for (const Building& base : world.buildings) {
        if (base.kind == BuildingKind::Base && base.stands() &&
            length_squared(base.anchor - from) < nearest) {
            nearest = length_squared(base.anchor - from);
            anchor = base.anchor;
        }
    }
    return anchor;
}

}  // namespace

const Unit* nearest_enemy(const World& world, int faction, Coord center, int radius) {
    return best_enemy(world, faction, center, radius,
                      [&](const Unit& enemy) { return length_squared(enemy.at - center); });
}

void attack(World& world, Unit& soldier) {
    const Unit* enemy = world.find_unit(soldier.enemy);
    const bool has_building = soldier.target_building != Unit::kNoBuilding &&
                              world.buildings[soldier.target_building].stands();
    if (enemy == nullptr && !has_building) {
        assign_job(world, soldier, Job::Idle);
        return;
    }
    if (soldier.ready_at >= soldier.next_scan_at) {
        if (enemy != nullptr ? attack_unit(world, soldier, *enemy)
                             : attack_building(world, soldier)) {
            return;
        }
        // It gets as near as it can, and tries again from there.
        soldier.next_scan_at = soldier.ready_at + kUnreachableDelay;
        soldier.target =
            enemy != nullptr ? enemy->next : world.buildings[soldier.target_building].anchor;
    }
    if (!walk_to_target(world, soldier)) {
        soldier.ready_at = std::max(soldier.next_scan_at, soldier.ready_at + kTick);
    }
}

void guard_or_assault(World& world, Unit& soldier) {
    drop_lost_target(world, soldier);
    const Unit* enemy = world.find_unit(soldier.enemy);
    const bool is_locked = enemy != nullptr && can_reach(world, soldier, *enemy, soldier.ready_at);
    if (!is_locked && soldier.ready_at >= soldier.next_scan_at) {
        scan_for_targets(world, soldier);
    }
    if (engage(world, soldier)) {
        return;
    }
    const bool is_at_post = soldier.at == soldier.target && soldier.held_square == soldier.target;
    if (!is_at_post && walk_to_target(world, soldier)) {
        return;
    }
    if (soldier.job == Job::Patrol) {
        std::swap(soldier.target, soldier.origin);
        if (walk_to_target(world, soldier)) {
            return;
        }
    }
    soldier.ready_at = std::max(soldier.next_scan_at, soldier.ready_at + kTick);
}

void raid(World& world, Unit& raider) {
    const bool lost_enemy = raider.enemy != kNoId && world.find_unit(raider.enemy) == nullptr;
    if (lost_enemy || raider.ready_at >= raider.next_scan_at) {
        const int radius = world.rules.units[UnitKind::Raider].sight * kTileLength;
        const Unit* enemy = nearest_enemy(world, kRaiders, raider.at, radius);
        raider.enemy = enemy != nullptr ? enemy->id : kNoId;
        raider.next_scan_at = raider.ready_at + 2 * kScanInterval;
    }
    if (engage(world, raider) || take_step(world, raider)) {
        return;
    }
    constexpr int kLoiteringSteps = 6;
    raider.target = nearest_base(world, raider.at);
    if (chebyshev_length(raider.target - raider.at) <= kLoiteringSteps) {
        raider.target = raider.at;
    }
    if (!walk_to_target(world, raider)) {
        raider.ready_at = std::max(raider.next_scan_at, raider.ready_at + kTick);
    }
}

void fight_back(World& world, Unit& worker) {
    const Unit* enemy = world.find_unit(worker.enemy);
    if (enemy == nullptr) {
        worker.retaliates_until = 0;
    } else if (worker.next_scan_at <= world.now && can_reach(world, worker, *enemy, world.now)) {
        world.pending_hits.push_back({worker.id, enemy->id});
        worker.next_scan_at = world.now + world.rules.units[worker.kind].attack_interval;
    }
}

}  // namespace tw::rts
