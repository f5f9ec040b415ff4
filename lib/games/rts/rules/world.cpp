#include "games/rts/rules/world.hpp"

#include <cassert>
#include <numeric>

namespace tw::rts {
namespace {

// Stream 0 of a seed generates its map.
constexpr std::uint64_t kDrawsStream = 1;

constexpr std::size_t kUsualRouteLength = 64;

}  // namespace

OpeningDraws::OpeningDraws(Seed seed, int seats) : seat_order(seats), random(seed, kDrawsStream) {
    for (Dihedral& transform : transforms) {
        transform = Dihedral::numbered(random.below(Dihedral::kCount));
    }
    std::iota(seat_order.begin(), seat_order.end(), 0);
    random.shuffle(std::span(seat_order));
}

World::World(Rules given_rules, const Land& land, const OpeningDraws& draws,
             Watchers given_watchers)
    : rules(std::move(given_rules)),
      watchers(given_watchers),
      random(draws.random),
      map(land),
      factions(draws.transforms.begin(), draws.transforms.end()),
      reservations(layout()),
      spatial_index(layout()),
      sight_shapes{SightShape(layout(), rules.units[UnitKind::Worker].sight),
                   SightShape(layout(), rules.units[UnitKind::Soldier].sight)},
      pathfinder(layout()) {
    assert(draws.seat_order.size() <= land.starts.size());
    sights.reserve(draws.seat_order.size());
    for (std::size_t seat = 0; seat < draws.seat_order.size(); ++seat) {
        sights.emplace_back(map, rules.fog);
        factions[seat].start = land.starts[seat];
        factions[seat].bank = rules.start_bank;
    }
}

World::World(const World& other, Watchers given_watchers) : World(other) {
    watchers = given_watchers;
    for (Sight& sight : sights) {
        sight.set_map(map);
    }
}

const Unit* World::find_unit(Id id) const {
    const int faction = faction_of(id);
    const int serial = id / kIdsPerSerial;
    if (faction < 0 || faction >= kFactions || serial < 1 ||
        serial > std::ssize(factions[faction].unit_indices)) {
        return nullptr;
    }
    const int index = unit_index(id);
    return index < 0 ? nullptr : &units[index];
}

std::optional<Coord> World::free_square_near(int faction, Coord square) const {
    const auto is_wanted = [&](Coord near) { return is_free(faction, near); };
    const std::optional<Coord> open = tie_breaker(faction).nearest(
        square, kMaxRadius, [&](Coord near) { return can_walk(near); });
    if (open &&
        pathfinder.search({*open, layout().bounds()}, tie_breaker(faction), map, is_wanted)) {
        return pathfinder.end();
    }
    return std::nullopt;
}

int World::unit_cap(int faction, UnitKind kind) const {
    int total = 0;
    for (const Building& building : buildings) {
        if (building.faction == faction && building.stands() && product_of(building.kind) == kind) {
            total +=
                rules.buildings[building.kind].unit_cap + building.wings() * rules.wing.unit_cap;
        }
    }
    return total;
}

int World::cap_used(int faction, UnitKind kind) const {
    int total = factions[faction].alive[kind];
    for (const Building& building : buildings) {
        if (building.faction == faction && product_of(building.kind) == kind) {
            total += building.queued;
        }
    }
    return total;
}

void World::set_square(Coord square, const SquareState& state) {
    for (Sight& sight : sights) {
        sight.remember(square, sight.known(square));
    }
    map.set(square, state);
}

Unit& World::add_unit(int faction, UnitKind kind, Coord square) {
    std::vector<int>& indices = factions[faction].unit_indices;
    indices.push_back(static_cast<int>(units.size()));
    Unit& unit = units.emplace_back(Unit{.ready_at = now,
                                         .at = square,
                                         .next = square,
                                         .id = make_id(faction, static_cast<int>(indices.size())),
                                         .faction = faction,
                                         .health = rules.units[kind].health,
                                         .kind = kind,
                                         .job = kind == UnitKind::Raider ? Job::Raid : Job::Idle,
                                         .held_square = square});
    unit.route.reserve(kUsualRouteLength);
    register_unit(unit, 1);
    return unit;
}

void World::register_unit(const Unit& unit, int delta) {
    std::uint8_t& held = reservations[unit.held_square].held[unit.faction];
    held = static_cast<std::uint8_t>(held + delta);
    factions[unit.faction].alive[unit.kind] += delta;
    if (delta > 0) {
        spatial_index.add(unit, unit.at);
    } else {
        spatial_index.remove(unit, unit.at);
    }
    if (unit.faction != kRaiders) {
        sights[unit.faction].add_viewers(unit.at * 2, rules.units[unit.kind].sight, delta);
    }
}

void World::remove_the_dead() {
    const auto set_index = [&](const Unit& unit, int index) {
        factions[unit.faction].unit_indices[unit.id / kIdsPerSerial - 1] = index;
    };
    int living = 0;
    for (const Unit& unit : units) {
        set_index(unit, unit.health > 0 ? living++ : -1);
        if (unit.health <= 0) {
            register_unit(unit, -1);
        }
    }
    std::erase_if(units, [](const Unit& unit) { return unit.health <= 0; });
}

void World::hold(Unit& unit, Coord square) {
    --reservations[unit.held_square].held[unit.faction];
    ++reservations[square].held[unit.faction];
    unit.held_square = square;
}

void World::release_claim(Unit& unit) {
    if (std::exchange(unit.has_claim, false)) {
        reservations[unit.target].claimed.set(unit.faction, false);
    }
}

void World::finish_step(Unit& unit) {
    if (unit.faction != kRaiders) {
        sights[unit.faction].step(unit.at, direction_of(unit.next - unit.at),
                                  sight_shapes[static_cast<int>(unit.kind)]);
    }
    spatial_index.move(unit, unit.at, unit.next);
    unit.at = unit.next;
    add_heat(Heat::Traffic, unit.at);
}

void World::teleport(Unit& unit, Coord square) {
    register_unit(unit, -1);
    unit.at = square;
    unit.next = square;
    unit.held_square = square;
    unit.route.clear();
    register_unit(unit, 1);
}

}  // namespace tw::rts
