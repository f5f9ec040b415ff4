#include "games/rts/rules/combat.hpp"

#include "games/rts/rules/movement.hpp"

namespace tw::rts {
namespace {

constexpr Time kLookGap = 5 * kTick;
constexpr Time kBaffledGap = kSecond;

std::int64_t squared_length(Square offset) {
    return std::int64_t{offset.x} * offset.x + std::int64_t{offset.y} * offset.y;
}

// Both are in thousandths of a tile.
bool is_within(Square offset, int length) {
    return squared_length(offset) <= std::int64_t{length} * length;
}

bool can_reach(const World& world, const Unit& unit, const Unit& foe, Time time) {
    return is_within(foe.position(time) - unit.position(time), world.rules.unit_reach);
}

void strike(World& world, Unit& unit, const Blow& blow) {
    world.hold(unit, unit.at);
    unit.route.clear();
    unit.stage = Stage::Recovery;
    if (unit.owed > 0) {
        unit.ready += std::exchange(unit.owed, 0);
        return;
    }
    world.blows.push_back(blow);
    unit.ready += world.rules.units[unit.kind].blow;
}

// A unit that picks its own fights does not walk far round to get at one.
int patience_of(const Unit& unit, Block block) {
    constexpr int kDetourSteps = 8;
    if (unit.job == Job::Attack) {
        return Quest::kUnlimited;
    }
    return (unit.job == Job::Raid ? 4 : 1) * (cost_to(block, unit.at) + kDetourSteps * kSideCost);
}

Block striking_block(const World& world, const Unit& foe) {
    return Block::around(foe.next, world.rules.unit_reach / kTileLength);
}

bool is_striking_place(const World& world, const Unit& foe, Square square) {
    return square != foe.next &&
           is_within((foe.next - square) * kTileLength, world.rules.unit_reach);
}

// Strikes, or takes a step towards a place to strike from. False if there is no way to one.
bool pursue(World& world, Unit& unit, const Unit& foe) {
    if (world.is_free_for(unit, unit.at)) {
        if (can_reach(world, unit, foe, unit.ready)) {
            strike(world, unit, {unit.id, foe.id});
            return true;
        }
        if (is_within((foe.next - unit.at) * kTileLength, world.rules.unit_reach)) {
            world.hold(unit, unit.at);
            unit.route.clear();
            unit.ready += kTick;  // The foe is stepping into reach.
            return true;
        }
    }
    const Block block = striking_block(world, foe);
    const int slack = static_cast<int>(unit.route.size()) / 3;
    if (block.grown(slack).contains(unit.goal) && take_step(world, unit)) {
        return true;
    }
    const auto is_place = [&](Square square) { return is_striking_place(world, foe, square); };
    return head_for(world, unit, block, is_place, patience_of(unit, block)) &&
           take_step(world, unit);
}

std::optional<Square> tile_in_reach(const World& world, const Unit& unit, Square from) {
    const int reach = world.rules.building_reach;
    const int radius = (reach + kTileLength - 1) / kTileLength;
    return world.bearing(unit.faction).nearest(from, radius, [&](Square square) {
        const Plot& plot = world.plots[square];
        return is_building(plot.ground) && plot.building == unit.siege &&
               is_within((square - from) * kTileLength, reach);
    });
}

// As pursue, against Unit::siege.
bool besiege(World& world, Unit& unit) {
    const Block block =
        world.buildings[unit.siege].bounds.grown(world.rules.building_reach / kTileLength);
    if (block.contains(unit.at) && world.is_free_for(unit, unit.at)) {
        if (const std::optional<Square> tile = tile_in_reach(world, unit, unit.at)) {
            strike(world, unit, {unit.id, kNobody, *tile});
            return true;
        }
    }
    if (block.contains(unit.goal) && take_step(world, unit)) {
        return true;
    }
    const auto is_place = [&](Square square) {
        return tile_in_reach(world, unit, square).has_value();
    };
    return head_for(world, unit, block, is_place, patience_of(unit, block)) &&
           take_step(world, unit);
}

// The foe with the lowest score(foe), which is negative for one that is out of the question.
template <typename Score>
const Unit* best_foe(const World& world, int faction, Square center, int radius, Score score) {
    const Unit* best = nullptr;
    std::int64_t lowest = 0;
    const Block block = Block::around(center, radius / kTileLength + 1);
    world.crowd.for_each_near(block, FactionSet::everyone().set(faction, false), [&](Id id) {
        const Unit& foe = world.units[world.place_of(id)];
        if (!is_within((foe.at - center) * kTileLength, radius) ||
            (faction != kRaiders && !world.sights[faction].sees(foe.at))) {
            return;
        }
        const std::int64_t points = score(foe);
        if (points >= 0 && (best == nullptr || std::pair(points, &foe) < std::pair(lowest, best))) {
            best = &foe;
            lowest = points;
        }
    });
    return best;
}

// Nearer is better, a fighter comes before a worker, and the weakest of those in reach first.
const Unit* choose_foe(const World& world, const Unit& unit, Square center, int radius) {
    constexpr std::int64_t kWorkerHandicap = 16;
    constexpr std::int64_t kAnyHealth = 1 << 20;
    return best_foe(world, unit.faction, center, radius, [&](const Unit& foe) -> std::int64_t {
        const auto is_open = [&](Square side) { return world.is_free_for(unit, foe.next + side); };
        if (world.rules.unit_reach < 2 * kTileLength && std::ranges::none_of(kSides, is_open)) {
            return -1;
        }
        const bool is_harmless = unit.job == Job::Assault && foe.kind == UnitKind::Worker;
        const Square from = can_reach(world, unit, foe, unit.ready) ? foe.at : unit.at;
        return (squared(foe.at - from) + (is_harmless ? kWorkerHandicap : 0)) * kAnyHealth +
               foe.health;
    });
}

int choose_siege(const World& world, const Unit& unit) {
    int chosen = Unit::kNoBuilding;
    int nearest = world.rules.guard_radius * kSideCost / kTileLength + 1;
    for (int place = 0; place < std::ssize(world.buildings); ++place) {
        const Building& building = world.buildings[place];
        if (building.faction != unit.faction && building.stands() &&
            cost_to(building.bounds, unit.at) < nearest &&
            knows_of(world, unit.faction, building)) {
            chosen = place;
            nearest = cost_to(building.bounds, unit.at);
        }
    }
    return chosen;
}

// A guard watches its post, and others watch about themselves.
Square watched_square(const Unit& soldier) {
    return soldier.job == Job::Defend ? soldier.target : soldier.at;
}

void look_about(World& world, Unit& soldier) {
    const Rules& rules = world.rules;
    const Unit* foe = choose_foe(world, soldier, watched_square(soldier), rules.guard_radius);
    if (soldier.job == Job::Defend && soldier.at != soldier.target) {
        const Unit* near = choose_foe(world, soldier, soldier.at, rules.guard_personal_radius);
        foe = near != nullptr && (foe == nullptr || can_reach(world, soldier, *near, soldier.ready))
                  ? near
                  : foe;
    }
    if (foe != nullptr) {
        soldier.foe = foe->id;
    }
    const bool lays_siege = soldier.job == Job::Assault && soldier.foe == kNobody;
    soldier.siege = lays_siege ? choose_siege(world, soldier) : Unit::kNoBuilding;
    soldier.next_look = soldier.ready + kLookGap;
}

// Lets go of a foe that is dead or beyond the leash, and of a building that has fallen.
void drop_lost_target(const World& world, Unit& soldier) {
    const Unit* foe = world.find_unit(soldier.foe);
    const bool keeps_foe =
        foe != nullptr &&
        (is_within((foe->at - watched_square(soldier)) * kTileLength, world.rules.guard_leash) ||
         can_reach(world, soldier, *foe, soldier.ready));
    const bool lost_siege =
        soldier.siege != Unit::kNoBuilding && !world.buildings[soldier.siege].stands();
    if ((soldier.foe != kNobody && !keeps_foe) || lost_siege) {
        soldier.foe = kNobody;
        soldier.siege = Unit::kNoBuilding;
        soldier.next_look = 0;
    }
}

// False if the unit has no target, or cannot get at it and so has dropped it for a while.
bool engage(World& world, Unit& unit) {
    const Unit* foe = world.find_unit(unit.foe);
    if (foe == nullptr && unit.siege == Unit::kNoBuilding) {
        return false;
    }
    if (foe != nullptr ? pursue(world, unit, *foe) : besiege(world, unit)) {
        return true;
    }
    unit.foe = kNobody;
    unit.siege = Unit::kNoBuilding;
    unit.next_look = unit.ready + kBaffledGap;
    return false;
}

// Raiders always know where the bases are.
Square nearest_base(const World& world, Square from) {
    Square anchor = from;
    int nearest = Quest::kUnlimited;
    for (const Building& base : world.buildings) {
        if (base.kind == BuildingKind::Base && base.stands() &&
            squared(base.anchor - from) < nearest) {
            nearest = squared(base.anchor - from);
            anchor = base.anchor;
        }
    }
    return anchor;
}

}  // namespace

bool knows_of(const World& world, int seat, const Building& building) {
    return !building.footprint.all_of([&](Square square) {
        return world.building_on(world.sights[seat].known(square)) != &building;
    });
}

const Unit* nearest_foe(const World& world, int faction, Square center, int radius) {
    return best_foe(world, faction, center, radius,
                    [&](const Unit& foe) { return squared(foe.at - center); });
}

void attack(World& world, Unit& soldier) {
    const Unit* foe = world.find_unit(soldier.foe);
    const bool has_siege =
        soldier.siege != Unit::kNoBuilding && world.buildings[soldier.siege].stands();
    if (foe == nullptr && !has_siege) {
        assign(world, soldier, Job::Idle);
        return;
    }
    if (soldier.ready >= soldier.next_look) {
        if (foe != nullptr ? pursue(world, soldier, *foe) : besiege(world, soldier)) {
            return;
        }
        // It gets as near as it can, and tries again from there.
        soldier.next_look = soldier.ready + kBaffledGap;
        soldier.target = foe != nullptr ? foe->next : world.buildings[soldier.siege].anchor;
    }
    if (!walk_to_target(world, soldier)) {
        soldier.ready = std::max(soldier.next_look, soldier.ready + kTick);
    }
}

void keep_watch(World& world, Unit& soldier) {
    drop_lost_target(world, soldier);
    const Unit* foe = world.find_unit(soldier.foe);
    const bool is_locked = foe != nullptr && can_reach(world, soldier, *foe, soldier.ready);
    if (!is_locked && soldier.ready >= soldier.next_look) {
        look_about(world, soldier);
    }
    if (engage(world, soldier)) {
        return;
    }
    const bool is_at_post = soldier.at == soldier.target && soldier.goal == soldier.target;
    if (!is_at_post && walk_to_target(world, soldier)) {
        return;
    }
    if (soldier.job == Job::Patrol) {
        std::swap(soldier.target, soldier.origin);
        if (walk_to_target(world, soldier)) {
            return;
        }
    }
    soldier.ready = std::max(soldier.next_look, soldier.ready + kTick);
}

void raid(World& world, Unit& raider) {
    const bool lost_foe = raider.foe != kNobody && world.find_unit(raider.foe) == nullptr;
    if (lost_foe || raider.ready >= raider.next_look) {
        const int radius = world.rules.units[UnitKind::Raider].sight * kTileLength;
        const Unit* foe = nearest_foe(world, kRaiders, raider.at, radius);
        raider.foe = foe != nullptr ? foe->id : kNobody;
        raider.next_look = raider.ready + 2 * kLookGap;
    }
    if (engage(world, raider) || take_step(world, raider)) {
        return;
    }
    constexpr int kLoiteringSteps = 6;
    raider.target = nearest_base(world, raider.at);
    if (king_steps(raider.target - raider.at) <= kLoiteringSteps) {
        raider.target = raider.at;
    }
    if (!walk_to_target(world, raider)) {
        raider.ready = std::max(raider.next_look, raider.ready + kTick);
    }
}

void fight_back(World& world, Unit& worker) {
    const Unit* foe = world.find_unit(worker.foe);
    if (foe == nullptr) {
        worker.angry_until = 0;
    } else if (worker.next_look <= world.now && can_reach(world, worker, *foe, world.now)) {
        world.blows.push_back({worker.id, foe->id});
        worker.next_look = world.now + world.rules.units[worker.kind].blow;
    }
}

}  // namespace tw::rts
