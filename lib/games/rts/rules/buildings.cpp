#include "games/rts/rules/buildings.hpp"

#include <cassert>
#include <limits>

#include "json/fields.hpp"

namespace tw::rts {
namespace {

constexpr EnumArray<BuildingKind, TerrainKind, kBuildingKinds.size()> kTerrainOf = {
    {TerrainKind::Base, TerrainKind::Armory, TerrainKind::Hut}};

// Puts the building on the squares. Units and piles there are moved aside, so that nothing is lost.
void occupy_squares(World& world, int index, std::span<const Coord> squares) {
    Building& building = world.buildings[index];
    const TieBreaker& tie_breaker = world.tie_breaker(building.faction);
    PerResource<int> buried{};
    Rect covered;
    for (const Coord square : squares) {
        for (const auto& [name, resource] : kResources) {
            buried[resource] += world.map[square].pile[resource];
        }
        world.set_square(square, {.terrain = kTerrainOf[building.kind],
                                  .health = static_cast<std::uint8_t>(world.rules.tile_health),
                                  .building = static_cast<std::uint16_t>(index)});
        covered = covered | Rect{square, square};
    }
    building.footprint = building.footprint | covered;
    for (const auto& entry : kResources) {
        int& left = buried[entry.value];
        tie_breaker.nearest(building.anchor, kMaxRadius, [&](Coord square) {
            if (world.can_walk(square)) {
                world.change_square(square, [&](SquareState& state) {
                    std::uint8_t& pile = state.pile[entry.value];
                    const int moved =
                        std::min(left, std::numeric_limits<std::uint8_t>::max() - pile);
                    pile = static_cast<std::uint8_t>(pile + moved);
                    left -= moved;
                });
            }
            return left == 0;
        });
    }
    update_building_totals(world, index);
    update_drop_offs(world, covered);
    for (Unit& unit : world.units) {
        if (!world.can_walk(unit.at) || !world.can_walk(unit.next)) {
            world.teleport(unit, world.free_square_near(unit.faction, unit.at).value_or(unit.at));
            unit.activity =
                unit.activity == Activity::Cooldown ? Activity::Cooldown : Activity::None;
        }
    }
}

}  // namespace

Building& add_building(World& world, int faction, BuildingKind kind,
                       std::span<const Coord> squares) {
    assert(!squares.empty());
    Rect rect;
    for (const Coord square : squares) {
        rect = rect | Rect{square, square};
    }
    const Coord doubled_middle = rect.low + rect.high;
    Coord anchor = rect.low;
    const auto rank = [&](Coord square) {
        return world.tie_breaker(faction).rank(square * 2 - doubled_middle);
    };
    rect.for_each([&](Coord square) { anchor = rank(square) < rank(anchor) ? square : anchor; });
    const int serial = ++world.factions[faction].buildings_made;
    Building& building = world.buildings.emplace_back(Building{.id = make_id(faction, serial),
                                                               .faction = faction,
                                                               .kind = kind,
                                                               .anchor = anchor,
                                                               .footprint = rect,
                                                               .sight_centers = {doubled_middle}});
    occupy_squares(world, static_cast<int>(world.buildings.size()) - 1, squares);
    register_sight(world, building, 1);
    return building;
}

void register_sight(World& world, const Building& building, int delta) {
    if (building.faction == kRaiders) {
        return;
    }
    int radius = world.rules.buildings[building.kind].sight;
    for (const Coord center : building.sight_centers) {
        world.sights[building.faction].add_viewers(center, radius, delta);
        radius = world.rules.wing.sight;
    }
}

void update_building_totals(World& world, int index) {
    Building& building = world.buildings[index];
    building.tile_count = 0;
    building.health = 0;
    building.footprint.for_each([&](Coord square) {
        if (world.building_on(world.map[square]) == &building) {
            building.bounds = (building.stands() ? building.bounds : Rect{}) | Rect{square, square};
            ++building.tile_count;
            building.health += world.map[square].health;
        }
    });
}

void update_drop_offs(World& world, Rect rect) {
    world.layout().clip(rect.grown(1)).for_each([&](Coord square) {
        FactionSet drop_offs;
        for (const Coord step : kNeighborOffsets) {
            const SquareState& state = world.map[square + step];
            if (state.terrain == TerrainKind::Base) {
                drop_offs.set(world.buildings[state.building].faction, true);
            }
        }
        world.reservations[square].drop_offs = drop_offs;
    });
}

void raze(World& world, Coord square, int by_seat) {
    assert(is_building(world.map[square].terrain));
    const int index = world.map[square].building;
    Building& building = world.buildings[index];
    world.set_square(square, {.terrain = TerrainKind::Dirt});
    update_building_totals(world, index);
    update_drop_offs(world, {square, square});
    if (building.stands()) {
        return;
    }
    register_sight(world, building, -1);
    building.queued = 0;
    building.trained_at = kNever;
    if (building.wing_at != kNever) {
        cancel_wing(world, building);
    }
    const Weight weight =
        building.kind == BuildingKind::Armory ? Weight::Routine : Weight::KeyMoment;
    world.log_event("destroyed", building.faction, weight, [&] {
        Json details = Json::object({{"building", building.id},
                                     {"kind", name_of(kBuildingKinds, building.kind)},
                                     {"at", square_json(square)}});
        return write_optional(details, "by_seat", by_seat + 1);
    });
}

bool keeps_paths_open(const World& world, Rect rect) {
    const Rect ring = rect.grown(1);
    int openings = 0;
    Coord square = ring.low;
    for (const Coord side : kSideOffsets) {
        for (; ring.contains(square + side); square = square + side) {
            openings += !world.can_walk(square) && world.can_walk(square + side) ? 1 : 0;
        }
    }
    return openings <= 1;
}

std::optional<Coord> find_wing_site(const World& world, const Building& base) {
    const Rect yard = Rect::around(base.anchor, kBaseLength / 2 + kWingReach);
    const bool is_l_shaped = world.can_walk(base.anchor);
    const auto is_clear = [&](Coord square) {
        return world.can_build(square) && !world.reservations[square].reserved.has(base.faction);
    };
    const auto is_apart = [&](Coord square) {
        return world.building_on(world.map[square]) != &base;
    };
    return world.tie_breaker(base.faction).nearest(base.anchor, kMaxRadius, [&](Coord middle) {
        const Rect rect = Rect::around(middle, kWingReach);
        const auto touches = [&](Coord side) {
            return !is_apart(middle + side * (kWingReach + 1));
        };
        return world.layout().contains(middle) && !(is_l_shaped && yard.contains(middle)) &&
               rect.all_of(is_clear) && std::ranges::any_of(kSideOffsets, touches) &&
               keeps_paths_open(world, rect);
    });
}

void reserve_wing(World& world, const Building& base, bool is_reserved) {
    Rect::around(base.wing, kWingReach).for_each([&](Coord square) {
        world.reservations[square].reserved.set(base.faction, is_reserved);
    });
}

void start_wing(World& world, Building& base, Coord middle) {
    pay(world.factions[base.faction], world.rules.wing.cost);
    base.wing = middle;
    base.wing_at = world.now + world.rules.wing.build_time;
    reserve_wing(world, base, true);
}

void cancel_wing(World& world, Building& base) {
    pay(world.factions[base.faction], world.rules.wing.cost, -1);
    base.wing_at = kNever;
    reserve_wing(world, base, false);
}

void finish_wing(World& world, int index) {
    Building& base = world.buildings[index];
    const Rect rect = Rect::around(base.wing, kWingReach);
    cancel_wing(world, base);
    if (!rect.all_of([&](Coord square) { return world.can_build(square); })) {
        return;
    }
    pay(world.factions[base.faction], world.rules.wing.cost);
    occupy_squares(world, index, squares_in(rect));
    base.sight_centers.push_back(base.wing * 2);
    world.sights[base.faction].add_viewers(base.sight_centers.back(), world.rules.wing.sight, 1);
    ++world.factions[base.faction].stats.wings;
    world.log_event("upgraded", base.faction, Weight::Routine, [&] {
        return Json::object({{"building", base.id}, {"at", square_json(base.wing)}});
    });
}

bool can_afford(const Stock& bank, const Stock& cost) {
    return std::ranges::equal(bank, cost, std::greater_equal());
}

void pay(Faction& faction, const Stock& cost, int times) {
    for (const auto& [name, resource] : kResources) {
        faction.bank[resource] -= cost[resource] * times;
    }
}

}  // namespace tw::rts
