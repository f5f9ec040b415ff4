#include "games/rts/rules/harvest.hpp"

#include "games/rts/rules/movement.hpp"

namespace tw::rts {
namespace {

// How far a worker looks for a source by itself, in steps across sides.
constexpr PerResource<int> kSearchSteps = {{56, 70}};

// Between the tries of a worker that has found no work, or no way home.
constexpr Time kRetryGap = 5 * kSecond;

bool is_unclaimed(const World& world, int faction, Spot spot, Resource resource) {
    return world.plots[spot].amount[resource] > 0 && !world.marks[spot].claimed.has(faction) &&
           world.sights[faction].known(spot).amount[resource] > 0;
}

// Most often the way to the nearest source is clear, which spares the search.
std::optional<Prospect> source_in_a_line(const World& world, const Unit& worker,
                                         Resource resource) {
    const std::optional<Square> source =
        world.bearing(worker.faction).nearest(worker.next, kFarthestLook, [&](Square square) {
            return is_unclaimed(world, worker.faction, world.extent().spot(square), resource);
        });
    if (!source) {
        return std::nullopt;
    }
    const int gap = resource == Resource::Wood ? 1 : 0;
    const std::optional<Square> stand = trace_line(world, worker.next, *source, [&](Square square) {
        return king_steps(square - *source) <= gap && world.is_free_for(worker, square);
    });
    return stand ? std::optional(Prospect{*source, *stand}) : std::nullopt;
}

std::optional<Prospect> search_for_source(const World& world, const Unit& worker,
                                          Resource resource) {
    const Extent& extent = world.extent();
    const Bearing& bearing = world.bearing(worker.faction);
    Spot source = 0;
    const auto is_source = [&](Spot spot) {
        source = spot;
        return is_unclaimed(world, worker.faction, spot, resource);
    };
    std::array<int, kSides.size()> sides{};
    std::ranges::transform(kSides, sides.begin(),
                           [&](Square side) { return extent.shift(bearing.turn()(side)); });
    const auto can_work_from = [&](Spot stand) {
        const auto is_beside = [&](int side) { return is_source(stand + side); };
        return (resource == Resource::Wood ? std::ranges::any_of(sides, is_beside)
                                           : is_source(stand)) &&
               world.is_free_for(worker, extent.square(stand));
    };
    const std::optional<Square> stand = world.finder.flood(
        worker.next, kSearchSteps[resource], bearing, world.walking_tolls(), can_work_from);
    if (!stand) {
        return std::nullopt;
    }
    plan_to(world, worker, *stand);
    return Prospect{extent.square(source), *stand};
}

bool was_searched_in_vain(const World& world, const Unit& worker, Resource resource) {
    const VainSearch& search = world.factions[worker.faction].vain_searches[resource];
    return search.trusted_until > world.now &&
           king_steps(search.from - worker.next) <= kFarthestLook;
}

bool is_door(const World& world, int faction, Square square) {
    return world.marks[square].doors.has(faction);
}

void take_from_source(World& world, Unit& worker) {
    Plot& source = world.plots[worker.target];
    std::uint8_t& amount = source.amount[worker.resource];
    if (amount > 0) {
        --amount;
        worker.load = worker.resource;
        world.warm(Heat::Harvest, worker.target);
    }
    if (amount > 0) {
        return;
    }
    world.release_claim(worker);
    if (worker.resource == Resource::Wood && source.ground == Ground::Forest) {
        source.ground = Ground::Stump;
        if (world.rules.regrowth > 0) {
            world.saplings.push_back({worker.target, world.now + world.rules.regrowth});
        }
    }
}

void walk_home(World& world, Unit& worker) {
    if (take_step(world, worker)) {
        return;
    }
    Quest quest{worker.at, Block::around(worker.at, 0)};
    int nearest = Quest::kUnlimited;
    for (const Building& base : world.buildings) {
        if (base.faction == worker.faction && base.kind == BuildingKind::Base && base.stands() &&
            cost_to(base.bounds, worker.at) < nearest) {
            nearest = cost_to(base.bounds, worker.at);
            quest.toward = base.bounds.grown(1);
        }
    }
    const auto is_home = [&](Square square) { return is_door(world, worker.faction, square); };
    if (plan_walk(world, worker.faction, quest, is_home).arrives) {
        worker.route.swap(world.planned);
    }
    if (!take_step(world, worker)) {
        worker.ready += kRetryGap;
    }
}

void deliver(World& world, Unit& worker, Resource load) {
    Faction& faction = world.factions[worker.faction];
    ++faction.bank[load];
    ++faction.record.harvested[load];
    worker.load.reset();
    worker.route.clear();
    if (worker.resource == Resource::Virelium) {
        world.release_claim(worker);
    }
}

bool take_nearest_source(World& world, Unit& worker) {
    world.release_claim(worker);
    const std::optional<Prospect> prospect = nearest_source(world, worker, worker.resource);
    if (prospect) {
        claim(world, worker, prospect->source);
        adopt(world, worker, {true, prospect->stand});
    } else if (!was_searched_in_vain(world, worker, worker.resource)) {
        world.factions[worker.faction].vain_searches[worker.resource] = {worker.next,
                                                                         world.now + kRetryGap};
    }
    return prospect.has_value();
}

// A miner stands on its deposit if it can.
bool head_for_source(World& world, Unit& worker) {
    const bool stands_on_it =
        worker.resource == Resource::Virelium && world.is_free_for(worker, worker.target);
    return head_for(world, worker, Block::around(worker.target, stands_on_it ? 0 : 1),
                    [](Square /*square*/) { return true; });
}

void fetch(World& world, Unit& worker) {
    const bool has_source =
        worker.has_claim &&
        world.sights[worker.faction].known(worker.target).amount[worker.resource] > 0;
    if (has_source && take_step(world, worker)) {
        return;
    }
    if (!(has_source && head_for_source(world, worker)) && !take_nearest_source(world, worker)) {
        assign(world, worker, Job::Idle);
    } else if (!take_step(world, worker)) {
        worker.stage = Stage::Work;
        worker.ready += world.rules.harvest;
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

bool is_open_source(const World& world, int faction, Square square, Resource resource) {
    return world.sights[faction].known(square).amount[resource] > 0 &&
           !world.marks[square].claimed.has(faction) &&
           !Block::around(square, 1).all_of([&](Square near) { return !world.can_walk(near); });
}

std::optional<Prospect> nearest_source(const World& world, const Unit& worker, Resource resource) {
    const std::optional<Prospect> in_a_line = source_in_a_line(world, worker, resource);
    if (in_a_line || was_searched_in_vain(world, worker, resource)) {
        return in_a_line;
    }
    return search_for_source(world, worker, resource);
}

void claim(World& world, Unit& worker, Square source) {
    worker.target = source;
    worker.has_claim = true;
    world.marks[source].claimed.set(worker.faction, true);
}

void harvest(World& world, Unit& worker, Stage finished) {
    if (finished == Stage::Work) {
        take_from_source(world, worker);
    }
    if (worker.load && is_door(world, worker.faction, worker.at)) {
        deliver(world, worker, *worker.load);
    }
    const bool guards_its_pile =
        worker.angry_until > worker.ready && world.plots[worker.at].has_pile();
    if (worker.load) {
        walk_home(world, worker);
    } else if (guards_its_pile) {
        worker.ready += kTick;
    } else {
        fetch(world, worker);
    }
}

void idle(World& world, Unit& unit, Stage finished) {
    if (take_step(world, unit)) {
        return;
    }
    if (finished == Stage::Work && find_work(world, unit)) {
        return;
    }
    unit.target = unit.at;
    if (walk_to_target(world, unit)) {
        return;  // A friend holds this square.
    }
    const Time wait = world.rules.idle_work;
    if (unit.angry_until > unit.ready) {
        unit.ready += kTick;  // There may be a pile to pick up when the fight is over.
    } else if (unit.job == Job::Idle && unit.kind == UnitKind::Worker && wait > 0) {
        unit.stage = Stage::Work;
        unit.ready += finished == Stage::Work ? std::max(wait, kRetryGap) : wait;
    } else {
        unit.ready = kNever;
    }
}

void drop_load(World& world, Unit& worker) {
    if (!worker.load) {
        return;
    }
    const Resource load = *worker.load;
    const auto has_room = [&](Square square) {
        return world.can_walk(square) &&
               world.plots[square].pile[load] < std::numeric_limits<std::uint8_t>::max();
    };
    const Bearing& bearing = world.bearing(worker.faction);
    if (const std::optional<Square> square =
            bearing.nearest(worker.next, kFarthestLook, has_room)) {
        ++world.plots[*square].pile[load];
        worker.load.reset();
        if (worker.job == Job::Harvest) {
            worker.route.clear();
        }
    }
}

void pick_up_pile(World& world, Unit& worker) {
    Plot& plot = world.plots[worker.at];
    if (!plot.has_pile() || worker.load || worker.job > Job::Harvest ||
        worker.angry_until > worker.ready) {
        return;
    }
    const Resource found = plot.pile[Resource::Virelium] > 0 ? Resource::Virelium : Resource::Wood;
    if (worker.job != Job::Harvest || worker.resource != found) {
        assign(world, worker, Job::Harvest);
    }
    --plot.pile[found];
    worker.load = found;
    worker.resource = found;
    worker.stage = Stage::Nothing;
    worker.route.clear();
}

}  // namespace tw::rts
