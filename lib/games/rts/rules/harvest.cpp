#include "games/rts/rules/harvest.hpp"

#include "games/rts/rules/movement.hpp"

namespace tw::rts {
namespace {

// How far a worker looks for a source by itself, in steps across sides.
constexpr PerResource<int> kSearchSteps = {{56, 70}};

// A worker that finds no work, or no way home, tries again after this long.
constexpr Time kRetryInterval = 5 * kSecond;

bool is_unclaimed(const World& world, int faction, PlaneIndex index, Resource resource) {
    return world.map[index].amount[resource] > 0 &&
           !world.reservations[index].claimed.has(faction) &&
           world.sights[faction].known(index).amount[resource] > 0;
}

// Most often the way to the nearest source is clear, which spares the search.
std::optional<HarvestTarget> source_in_straight_line(const World& world, const Unit& worker,
                                                     Resource resource) {
    const std::optional<Coord> source =
        world.tie_breaker(worker.faction).nearest(worker.next, kMaxRadius, [&](Coord square) {
            return is_unclaimed(world, worker.faction, world.layout().index_of(square), resource);
        });
    if (!source) {
        return std::nullopt;
    }
    const int gap = resource == Resource::Wood ? 1 : 0;
    const std::optional<Coord> stand = trace_line(world, worker.next, *source, [&](Coord square) {
        return chebyshev_length(square - *source) <= gap && world.is_free_for(worker, square);
    });
    return stand ? std::optional(HarvestTarget{*source, *stand}) : std::nullopt;
}

std::optional<HarvestTarget> search_for_source(const World& world, const Unit& worker,
                                               Resource resource) {
    const PlaneLayout& layout = world.layout();
    const TieBreaker& tie_breaker = world.tie_breaker(worker.faction);
    PlaneIndex source = 0;
    const auto is_source = [&](PlaneIndex index) {
        source = index;
        return is_unclaimed(world, worker.faction, index, resource);
    };
    std::array<int, kSideOffsets.size()> sides{};
    std::ranges::transform(kSideOffsets, sides.begin(),
                           [&](Coord side) { return layout.shift(tie_breaker.transform()(side)); });
    const auto can_work_from = [&](PlaneIndex stand) {
        const auto is_beside = [&](int side) { return is_source(stand + side); };
        return (resource == Resource::Wood ? std::ranges::any_of(sides, is_beside)
                                           : is_source(stand)) &&
               world.is_free_for(worker, layout.coord_of(stand));
    };
    const std::optional<Coord> stand = world.pathfinder.flood(
        worker.next, kSearchSteps[resource], tie_breaker, world.map, can_work_from);
    if (!stand) {
        return std::nullopt;
    }
    plan_to(world, worker, *stand);
    return HarvestTarget{layout.coord_of(source), *stand};
}

bool has_search_failed_nearby(const World& world, const Unit& worker, Resource resource) {
    const FailedSearch& search = world.factions[worker.faction].failed_searches[resource];
    return search.expires_at > world.now &&
           chebyshev_length(search.from - worker.next) <= kMaxRadius;
}

void take_from_source(World& world, Unit& worker) {
    SquareState source = world.map[worker.target];
    std::uint8_t& amount = source.amount[worker.resource];
    if (amount > 0) {
        --amount;
        worker.load = worker.resource;
        world.add_heat(Heat::Harvest, worker.target);
    }
    if (amount == 0) {
        world.release_claim(worker);
    }
    if (amount == 0 && worker.resource == Resource::Wood && source.terrain == TerrainKind::Forest) {
        source.terrain = TerrainKind::Stump;
        if (world.rules.regrowth > 0) {
            world.saplings.push_back({worker.target, world.now + world.rules.regrowth});
        }
    }
    world.set_square(worker.target, source);
}

void walk_home(World& world, Unit& worker) {
    if (take_step(world, worker)) {
        return;
    }
    PathRequest request{worker.at, Rect::around(worker.at, 0)};
    int nearest = PathRequest::kUnlimited;
    for (const Building& base : world.buildings) {
        if (base.faction == worker.faction && base.kind == BuildingKind::Base && base.stands() &&
            octile_cost(base.bounds, worker.at) < nearest) {
            nearest = octile_cost(base.bounds, worker.at);
            request.goal_bounds = base.bounds.grown(1);
        }
    }
    const auto is_home = [&](Coord square) { return world.is_drop_off(worker.faction, square); };
    if (plan_walk(world, worker.faction, request, is_home).arrives) {
        worker.route.swap(world.planned_route);
    }
    if (!take_step(world, worker)) {
        worker.ready_at += kRetryInterval;
    }
}

void deliver(World& world, Unit& worker, Resource load) {
    Faction& faction = world.factions[worker.faction];
    ++faction.bank[load];
    ++faction.stats.harvested[load];
    worker.load.reset();
    worker.route.clear();
    if (worker.resource == Resource::Virelium) {
        world.release_claim(worker);
    }
}

bool take_nearest_source(World& world, Unit& worker) {
    world.release_claim(worker);
    const std::optional<HarvestTarget> found = nearest_source(world, worker, worker.resource);
    if (found) {
        claim(world, worker, found->source);
        follow_plan(world, worker, {true, found->stand});
    } else if (!has_search_failed_nearby(world, worker, worker.resource)) {
        world.factions[worker.faction].failed_searches[worker.resource] = {
            worker.next, world.now + kRetryInterval};
    }
    return found.has_value();
}

// A miner stands on its deposit if it can.
bool route_to_source(World& world, Unit& worker) {
    const bool stands_on_it =
        worker.resource == Resource::Virelium && world.is_free_for(worker, worker.target);
    return route_to_any(world, worker, Rect::around(worker.target, stands_on_it ? 0 : 1),
                        [](Coord /*square*/) { return true; });
}

void fetch(World& world, Unit& worker) {
    const bool has_source =
        worker.has_claim &&
        world.sights[worker.faction].known(worker.target).amount[worker.resource] > 0;
    if (has_source && take_step(world, worker)) {
        return;
    }
    if (!(has_source && route_to_source(world, worker)) && !take_nearest_source(world, worker)) {
        assign_job(world, worker, Job::Idle);
    } else if (!take_step(world, worker)) {
        worker.activity = Activity::Work;
        worker.ready_at += world.rules.harvest;
    }
}

// Two workers in three look for wood first.
bool find_work(World& world, Unit& worker) {
    const bool wood_first = worker.id / kIdsPerSerial % 3 != 0;
    for (const bool wood : {wood_first, !wood_first}) {
        worker.resource = worker.load.value_or(wood ? Resource::Wood : Resource::Virelium);
        if (worker.load || take_nearest_source(world, worker)) {
            worker.job = Job::Harvest;
            return true;
        }
    }
    return false;
}

}  // namespace

bool is_available_source(const World& world, int faction, Coord square, Resource resource) {
    return world.sights[faction].known(square).amount[resource] > 0 &&
           !world.reservations[square].claimed.has(faction) &&
           !Rect::around(square, 1).all_of([&](Coord near) { return !world.can_walk(near); });
}

std::optional<HarvestTarget> nearest_source(const World& world, const Unit& worker,
                                            Resource resource) {
    const std::optional<HarvestTarget> in_a_line = source_in_straight_line(world, worker, resource);
    if (in_a_line || has_search_failed_nearby(world, worker, resource)) {
        return in_a_line;
    }
    return search_for_source(world, worker, resource);
}

void claim(World& world, Unit& worker, Coord source) {
    worker.target = source;
    worker.has_claim = true;
    world.reservations[source].claimed.set(worker.faction, true);
}

void harvest(World& world, Unit& worker, Activity finished) {
    if (finished == Activity::Work) {
        take_from_source(world, worker);
    }
    if (worker.load && world.is_drop_off(worker.faction, worker.at)) {
        deliver(world, worker, *worker.load);
    }
    const bool guards_its_pile =
        worker.retaliates_until > worker.ready_at && world.map[worker.at].has_pile();
    if (worker.load) {
        walk_home(world, worker);
    } else if (guards_its_pile) {
        worker.ready_at += kTick;
    } else {
        fetch(world, worker);
    }
}

void idle(World& world, Unit& unit, Activity finished) {
    if (take_step(world, unit)) {
        return;
    }
    if (finished == Activity::Work && find_work(world, unit)) {
        return;
    }
    unit.target = unit.at;
    if (walk_to_target(world, unit)) {
        return;  // A friend holds this square.
    }
    const Time wait = world.rules.idle_work;
    if (unit.retaliates_until > unit.ready_at) {
        unit.ready_at += kTick;  // There may be a pile to pick up when the fight is over.
    } else if (unit.job == Job::Idle && unit.kind == UnitKind::Worker && wait > 0) {
        unit.activity = Activity::Work;
        unit.ready_at += finished == Activity::Work ? std::max(wait, kRetryInterval) : wait;
    } else {
        unit.ready_at = kNever;
    }
}

void drop_load(World& world, Unit& worker) {
    if (!worker.load) {
        return;
    }
    const Resource load = *worker.load;
    const auto has_room = [&](Coord square) {
        return world.can_walk(square) &&
               world.map[square].pile[load] < std::numeric_limits<std::uint8_t>::max();
    };
    const TieBreaker& tie_breaker = world.tie_breaker(worker.faction);
    if (const std::optional<Coord> square =
            tie_breaker.nearest(worker.next, kMaxRadius, has_room)) {
        world.change_square(*square, [&](SquareState& state) { ++state.pile[load]; });
        worker.load.reset();
        if (worker.job == Job::Harvest) {
            worker.route.clear();
        }
    }
}

void pick_up_pile(World& world, Unit& worker) {
    const SquareState& state = world.map[worker.at];
    if (!state.has_pile() || worker.load || worker.job > Job::Harvest ||
        worker.retaliates_until > worker.ready_at) {
        return;
    }
    const Resource found = state.pile[Resource::Virelium] > 0 ? Resource::Virelium : Resource::Wood;
    if (worker.job != Job::Harvest || worker.resource != found) {
        assign_job(world, worker, Job::Harvest);
    }
    world.change_square(worker.at, [&](SquareState& changed) { --changed.pile[found]; });
    worker.load = found;
    worker.resource = found;
    worker.activity = Activity::None;
    worker.route.clear();
}

}  // namespace tw::rts
