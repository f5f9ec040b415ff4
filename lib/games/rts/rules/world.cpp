#include "games/rts/rules/world.hpp"

#include <numeric>

namespace tw::rts {
namespace {

// Stream 0 of a seed generates its map.
constexpr std::uint64_t kLotsStream = 1;

Plane<Plot> plots_of(const Land& land) {
    Plane<Plot> plots(Extent(land.extent().width(), land.extent().height(), kFarthestLook),
                      Plot{Ground::Outside});
    land.extent().whole().for_each([&](Square square) {
        const Ground ground = land.ground[square];
        plots[square] = {.ground = is_building(ground) ? Ground::Dirt : ground,
                         .amount = {{land.wood[square], land.virelium[square]}}};
    });
    return plots;
}

}  // namespace

Lots::Lots(Seed seed, int seats) : seat_order(seats), nature(seed, kLotsStream) {
    for (Turn& turn : turns) {
        turn = Turn::numbered(nature.below(Turn::kCount));
    }
    std::iota(seat_order.begin(), seat_order.end(), 0);
    nature.shuffle(std::span(seat_order));
}

World::World(Rules given_rules, const Land& land, const Lots& lots, Watchers given_watchers)
    : rules(std::move(given_rules)),
      watchers(given_watchers),
      random(lots.nature),
      plots(plots_of(land)),
      factions(lots.turns.begin(), lots.turns.end()),
      marks(extent()),
      crowd(extent()),
      lenses{Lens(extent(), rules.units[UnitKind::Worker].sight),
             Lens(extent(), rules.units[UnitKind::Soldier].sight)},
      finder(extent()) {
    sights.reserve(lots.seat_order.size());
    for (std::size_t seat = 0; seat < lots.seat_order.size(); ++seat) {
        sights.emplace_back(plots, rules.fog);
        factions[seat].start = land.starts[seat];
        factions[seat].bank = rules.start_bank;
    }
}

const Unit* World::find_unit(Id id) const {
    const int faction = id % kIdsPerSerial - 1;
    const int serial = id / kIdsPerSerial;
    if (faction < 0 || faction >= kFactions || serial < 1 ||
        serial > std::ssize(factions[faction].unit_places)) {
        return nullptr;
    }
    const int place = place_of(id);
    return place < 0 ? nullptr : &units[place];
}

std::optional<Square> World::free_square_near(int faction, Square square) const {
    const auto is_wanted = [&](Square near) { return is_free(faction, near); };
    const std::optional<Square> open = bearing(faction).nearest(
        square, kFarthestLook, [&](Square near) { return can_walk(near); });
    if (open &&
        finder.search({*open, extent().whole()}, bearing(faction), walking_tolls(), is_wanted)) {
        return finder.end();
    }
    return std::nullopt;
}

int World::housing(int faction, UnitKind kind) const {
    int total = 0;
    for (const Building& building : buildings) {
        if (building.faction == faction && building.stands() && product_of(building.kind) == kind) {
            total += rules.buildings[building.kind].housing + building.wings() * rules.wing.housing;
        }
    }
    return total;
}

int World::housed(int faction, UnitKind kind) const {
    int total = factions[faction].alive[kind];
    for (const Building& building : buildings) {
        if (building.faction == faction && product_of(building.kind) == kind) {
            total += building.queued;
        }
    }
    return total;
}

Unit& World::add_unit(int faction, UnitKind kind, Square square) {
    std::vector<int>& places = factions[faction].unit_places;
    places.push_back(static_cast<int>(units.size()));
    Unit& unit =
        units.emplace_back(Unit{.ready = now,
                                .at = square,
                                .next = square,
                                .id = static_cast<int>(places.size()) * kIdsPerSerial + faction + 1,
                                .faction = faction,
                                .health = rules.units[kind].health,
                                .kind = kind,
                                .job = kind == UnitKind::Raider ? Job::Raid : Job::Idle,
                                .goal = square});
    register_unit(unit, 1);
    return unit;
}

void World::register_unit(const Unit& unit, int change) {
    std::uint8_t& held = marks[unit.goal].held[unit.faction];
    held = static_cast<std::uint8_t>(held + change);
    factions[unit.faction].alive[unit.kind] += change;
    if (change > 0) {
        crowd.add(unit, unit.at);
    } else {
        crowd.remove(unit, unit.at);
    }
    if (unit.faction != kRaiders) {
        sights[unit.faction].change(unit.at, lenses[static_cast<int>(unit.kind)], change);
    }
}

void World::remove_the_dead() {
    const auto set_place = [&](const Unit& unit, int place) {
        factions[unit.faction].unit_places[unit.id / kIdsPerSerial - 1] = place;
    };
    int living = 0;
    for (const Unit& unit : units) {
        set_place(unit, unit.health > 0 ? living++ : -1);
        if (unit.health <= 0) {
            register_unit(unit, -1);
        }
    }
    std::erase_if(units, [](const Unit& unit) { return unit.health <= 0; });
}

void World::hold(Unit& unit, Square square) {
    --marks[unit.goal].held[unit.faction];
    ++marks[square].held[unit.faction];
    unit.goal = square;
}

void World::release_claim(Unit& unit) {
    if (std::exchange(unit.has_claim, false)) {
        marks[unit.target].claimed.set(unit.faction, false);
    }
}

void World::finish_step(Unit& unit) {
    if (unit.faction != kRaiders) {
        sights[unit.faction].step(unit.at, way_of(unit.next - unit.at),
                                  lenses[static_cast<int>(unit.kind)]);
    }
    crowd.move(unit, unit.at, unit.next);
    unit.at = unit.next;
    warm(Heat::Traffic, unit.at);
}

void World::teleport(Unit& unit, Square square) {
    register_unit(unit, -1);
    unit.at = square;
    unit.next = square;
    unit.goal = square;
    unit.route.clear();
    register_unit(unit, 1);
}

}  // namespace tw::rts
