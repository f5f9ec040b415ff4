#include "games/rts/rules/construction.hpp"

#include "games/rts/rules/buildings.hpp"
#include "games/rts/rules/diggable_ground.hpp"

namespace tw::rts {
namespace {

// Rock costs so little extra that a tunnel is nearly straight, and seldom bends to save digging.
constexpr int kRockCost = 2;

void finish_building(World& world, Unit& builder) {
    const BuildSite site = builder.site;
    Faction& faction = world.factions[builder.faction];
    assign_job(world, builder, Job::Idle);
    pay(faction, world.rules.buildings[site.kind].cost);
    ++faction.stats.built;
    const Building& building = add_building(world, builder.faction, site.kind, site.squares());
    world.log_event("built", builder.faction, Weight::Routine, [&] {
        return Json::object({{"building", building.id},
                             {"kind", name_of(kBuildingKinds, site.kind)},
                             {"at", square_json(site.origin)}});
    });
}

bool is_damaged(const World& world, int faction, Coord square) {
    const Building* building = world.building_on(world.map[square]);
    return building != nullptr && building->faction == faction &&
           world.map[square].health < world.rules.tile_health;
}

// The worker has dug through, and is at once in the middle of the new tile.
void break_through(World& world, Unit& worker) {
    worker.next = worker.at + kNeighborOffsets[worker.route.back()];
    worker.route.pop_back();
    if (world.map[worker.next].terrain == TerrainKind::Rock) {
        world.change_square(worker.next,
                            [](SquareState& state) { state.terrain = TerrainKind::Tunnel; });
        ++world.factions[worker.faction].stats.dug;
    }
    world.finish_step(worker);
}

// Walks to the tunnel's start, and then plans the digging. Returns false if the worker is stuck.
bool approach_tunnel(World& world, Unit& worker) {
    if (take_step(world, worker)) {
        return true;
    }
    const WalkPlan plan = plan_to_tunnel(world, worker, worker.origin);
    if (!plan.arrives) {
        return false;
    }
    follow_plan(world, worker, plan);
    if (take_step(world, worker)) {
        return true;
    }
    worker.is_digging = plan_tunnel(world, worker.faction, worker.origin, worker.target);
    worker.route = world.planned_route;
    if (worker.at != worker.origin) {
        worker.route.push_back(direction_of(worker.origin - worker.at));
    }
    return worker.is_digging;
}

bool advance_tunnel(World& world, Unit& worker) {
    const Rules& rules = world.rules;
    if (worker.route.empty() ||
        world.map[worker.at + kNeighborOffsets[worker.route.back()]].terrain != TerrainKind::Rock) {
        return take_step(world, worker, rules.tunnel_step);
    }
    worker.activity = Activity::Work;
    worker.ready_at += rules.tunnel_step / 2 + rules.dig;
    return true;
}

}  // namespace

void reserve_site(World& world, const Unit& builder, bool is_reserved) {
    for (const Coord square : builder.site.squares()) {
        world.reservations[square].reserved.set(builder.faction, is_reserved);
    }
}

void commit_site(World& world, const Unit& builder, bool is_committed) {
    const Stock& cost = world.rules.buildings[builder.site.kind].cost;
    pay(world.factions[builder.faction], cost, is_committed ? 1 : -1);
    reserve_site(world, builder, is_committed);
}

WalkPlan plan_to_site(const World& world, const Unit& builder, const BuildSite& site) {
    const Rect rect = site.bounds();
    return plan_walk(world, builder.faction, {builder.next, rect},
                     [&](Coord square) { return rect.contains(square); });
}

WalkPlan plan_to_tunnel(const World& world, const Unit& digger, Coord start) {
    const int gap = world.can_walk(start) ? 0 : 1;
    return plan_walk(world, digger.faction, {digger.next, Rect::around(start, gap)},
                     [&](Coord square) { return manhattan_length(square - start) == gap; });
}

bool plan_tunnel(const World& world, int faction, Coord start, Coord end) {
    const DiggableGround ground(world.layout(), kRockCost,
                                [&](PlaneIndex index) { return world.map[index].terrain; });
    const bool found = world.pathfinder.search({start, {end, end}}, world.tie_breaker(faction),
                                               ground, [&](Coord square) { return square == end; });
    world.pathfinder.write_route(world.planned_route);
    return found;
}

std::optional<Coord> nearest_damage(const World& world, int faction, Coord from, int radius) {
    const auto rank = [&](Coord square) { return world.tie_breaker(faction).rank(square - from); };
    std::optional<Coord> nearest;
    for (const Building& building : world.buildings) {
        if (building.faction != faction ||
            building.health == building.tile_count * world.rules.tile_health) {
            continue;
        }
        building.bounds.for_each([&](Coord square) {
            if (is_damaged(world, faction, square) && is_within(square - from, radius) &&
                (!nearest || rank(square) < rank(*nearest))) {
                nearest = square;
            }
        });
    }
    return nearest;
}

void build(World& world, Unit& worker, Activity finished) {
    if (finished != Activity::Work && take_step(world, worker)) {
        return;
    }
    const auto is_clear = [&](Coord square) { return world.can_build(square); };
    const WalkPlan plan = plan_to_site(world, worker, worker.site);
    if (!plan.arrives || !std::ranges::all_of(worker.site.squares(), is_clear) ||
        std::ssize(world.buildings) >= kMaxBuildings) {
        assign_job(world, worker, Job::Idle);
    } else if (finished == Activity::Work) {
        finish_building(world, worker);
    } else {
        follow_plan(world, worker, plan);
        if (!take_step(world, worker)) {
            worker.activity = Activity::Work;
            worker.ready_at += world.rules.buildings[worker.site.kind].build_time;
        }
    }
}

void repair(World& world, Unit& worker, Activity finished) {
    const Rules& rules = world.rules;
    if (finished == Activity::Work && is_damaged(world, worker.faction, worker.target)) {
        SquareState state = world.map[worker.target];
        const int gain = std::min(rules.repair_health, rules.tile_health - state.health);
        state.health = static_cast<std::uint8_t>(state.health + gain);
        world.set_square(worker.target, state);
        world.buildings[state.building].health += gain;
    }
    std::optional<Coord> tile = worker.target;
    if (!is_damaged(world, worker.faction, worker.target)) {
        tile = nearest_damage(world, worker.faction, worker.at, kMaxRadius);
        worker.route.clear();
    }
    if (take_step(world, worker)) {
        return;
    }
    if (!tile || !route_to_any(world, worker, Rect::around(*tile, 1), [](Coord) { return true; })) {
        assign_job(world, worker, Job::Idle);
        return;
    }
    worker.target = *tile;
    if (!take_step(world, worker)) {
        worker.activity = Activity::Work;
        worker.ready_at += rules.repair;
    }
}

void tunnel(World& world, Unit& worker, Activity finished) {
    if (finished == Activity::Work && !worker.route.empty()) {
        break_through(world, worker);
    }
    if (!(worker.is_digging ? advance_tunnel(world, worker) : approach_tunnel(world, worker))) {
        assign_job(world, worker, Job::Idle);
    }
}

}  // namespace tw::rts
