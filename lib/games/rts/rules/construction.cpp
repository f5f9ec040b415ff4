#include "games/rts/rules/construction.hpp"

#include "games/rts/rules/buildings.hpp"

namespace tw::rts {
namespace {

// So little that a tunnel is nearly straight, and seldom bends to save digging.
constexpr Toll kRockToll = 2;

void set_site(World& world, const Unit& builder, bool taken) {
    pay(world.factions[builder.faction], world.rules.buildings[builder.site.kind].cost,
        taken ? 1 : -1);
    for (const Square square : builder.site.squares()) {
        world.marks[square].reserved.set(builder.faction, taken);
    }
}

void finish_building(World& world, Unit& builder) {
    const Site site = builder.site;
    Faction& faction = world.factions[builder.faction];
    assign(world, builder, Job::Idle);
    pay(faction, world.rules.buildings[site.kind].cost);
    ++faction.record.built;
    const Building& building = add_building(world, builder.faction, site.kind, site.squares());
    world.report("built", builder.faction, Weight::Routine, [&] {
        return Json::object({{"building", building.id},
                             {"kind", name_of(kBuildingKinds, site.kind)},
                             {"at", square_json(site.origin)}});
    });
}

bool is_damaged(const World& world, int faction, Square square) {
    const Building* building = world.building_on(world.plots[square]);
    return building != nullptr && building->faction == faction &&
           world.plots[square].health < world.rules.tile_health;
}

// The worker has dug through, and is at once in the middle of the new tile.
void break_through(World& world, Unit& worker) {
    worker.next = worker.at + kNeighbors[worker.route.back()];
    worker.route.pop_back();
    Ground& ground = world.plots[worker.next].ground;
    if (ground == Ground::Rock) {
        ground = Ground::Tunnel;
        ++world.factions[worker.faction].record.dug;
    }
    world.finish_step(worker);
}

// False if the worker can get no further.
bool approach_tunnel(World& world, Unit& worker) {
    if (take_step(world, worker)) {
        return true;
    }
    const Plan plan = plan_to_tunnel(world, worker, worker.origin);
    if (!plan.arrives) {
        return false;
    }
    adopt(world, worker, plan);
    if (take_step(world, worker)) {
        return true;
    }
    worker.is_boring = plan_tunnel(world, worker.faction, worker.origin, worker.target);
    worker.route = world.planned;
    if (worker.at != worker.origin) {
        worker.route.push_back(way_of(worker.origin - worker.at));
    }
    return worker.is_boring;
}

bool bore(World& world, Unit& worker) {
    const Rules& rules = world.rules;
    if (worker.route.empty() ||
        world.plots[worker.at + kNeighbors[worker.route.back()]].ground != Ground::Rock) {
        return take_step(world, worker, rules.tunnel_step);
    }
    worker.stage = Stage::Work;
    worker.ready += rules.tunnel_step / 2 + rules.dig;
    return true;
}

}  // namespace

void take_site(World& world, Unit& builder) {
    set_site(world, builder, true);
}

void abandon_site(World& world, Unit& builder) {
    set_site(world, builder, false);
}

Plan plan_to_site(const World& world, const Unit& builder, const Site& site) {
    const Block block = site.block();
    return plan_walk(world, builder.faction, {builder.next, block},
                     [&](Square square) { return block.contains(square); });
}

Plan plan_to_tunnel(const World& world, const Unit& digger, Square start) {
    const int gap = world.can_walk(start) ? 0 : 1;
    return plan_walk(world, digger.faction, {digger.next, Block::around(start, gap)},
                     [&](Square square) { return side_steps(square - start) == gap; });
}

bool plan_tunnel(const World& world, int faction, Square start, Square end) {
    const auto toll_of = [&](Spot spot) {
        const Ground ground = world.plots[spot].ground;
        if (ground == Ground::Rock) {
            return kRockToll;
        }
        return is_walkable(ground) ? 0 : kClosed;
    };
    const bool found = world.finder.search({start, {end, end}}, world.bearing(faction), toll_of,
                                           [&](Square square) { return square == end; });
    world.finder.write_route(world.planned);
    return found;
}

std::optional<Square> nearest_damage(const World& world, int faction, Square from, int radius) {
    const auto rank = [&](Square square) { return world.bearing(faction).rank(square - from); };
    std::optional<Square> nearest;
    for (const Building& building : world.buildings) {
        if (building.faction != faction ||
            building.health == building.standing * world.rules.tile_health) {
            continue;
        }
        building.bounds.for_each([&](Square square) {
            if (is_damaged(world, faction, square) && squared(square - from) <= squared(radius) &&
                (!nearest || rank(square) < rank(*nearest))) {
                nearest = square;
            }
        });
    }
    return nearest;
}

void build(World& world, Unit& worker, Stage finished) {
    if (finished != Stage::Work && take_step(world, worker)) {
        return;
    }
    const auto is_clear = [&](Square square) { return world.can_build(square); };
    const Plan plan = plan_to_site(world, worker, worker.site);
    if (!plan.arrives || !std::ranges::all_of(worker.site.squares(), is_clear) ||
        std::ssize(world.buildings) >= kMostBuildings) {
        assign(world, worker, Job::Idle);
    } else if (finished == Stage::Work) {
        finish_building(world, worker);
    } else {
        adopt(world, worker, plan);
        if (!take_step(world, worker)) {
            worker.stage = Stage::Work;
            worker.ready += world.rules.buildings[worker.site.kind].building;
        }
    }
}

void repair(World& world, Unit& worker, Stage finished) {
    const Rules& rules = world.rules;
    if (finished == Stage::Work && is_damaged(world, worker.faction, worker.target)) {
        Plot& plot = world.plots[worker.target];
        const int gain = std::min(rules.repair_health, rules.tile_health - plot.health);
        plot.health = static_cast<std::uint8_t>(plot.health + gain);
        world.buildings[plot.building].health += gain;
    }
    std::optional<Square> tile = worker.target;
    if (!is_damaged(world, worker.faction, worker.target)) {
        tile = nearest_damage(world, worker.faction, worker.at, kFarthestLook);
        worker.route.clear();
    }
    if (take_step(world, worker)) {
        return;
    }
    if (!tile || !head_for(world, worker, Block::around(*tile, 1), [](Square) { return true; })) {
        assign(world, worker, Job::Idle);
        return;
    }
    worker.target = *tile;
    if (!take_step(world, worker)) {
        worker.stage = Stage::Work;
        worker.ready += rules.repair;
    }
}

void tunnel(World& world, Unit& worker, Stage finished) {
    if (finished == Stage::Work && !worker.route.empty()) {
        break_through(world, worker);
    }
    if (!(worker.is_boring ? bore(world, worker) : approach_tunnel(world, worker))) {
        assign(world, worker, Job::Idle);
    }
}

}  // namespace tw::rts
