#include "games/rts/rules/buildings.hpp"

namespace tw::rts {
namespace {

constexpr Per<BuildingKind, Ground, kBuildingKinds.size()> kGroundOf = {
    {Ground::Base, Ground::Armory, Ground::Hut}};

Block including(Block block, Square square) {
    return {Block::between(block.low, square).low, Block::between(block.high, square).high};
}

bool belongs_to(const Plot& plot, int place) {
    return is_building(plot.ground) && plot.building == place;
}

// Piles are pushed aside too, so that nothing is lost.
void cover(World& world, int place, std::span<const Square> squares) {
    Building& building = world.buildings[place];
    const Bearing& bearing = world.bearing(building.faction);
    PerResource<int> buried{};
    for (const Square square : squares) {
        for (const auto& [name, resource] : kResources) {
            buried[resource] += world.plots[square].pile[resource];
        }
        world.plots[square] = {.ground = kGroundOf[building.kind],
                               .health = static_cast<std::uint8_t>(world.rules.tile_health),
                               .building = static_cast<std::uint16_t>(place)};
        building.footprint = including(building.footprint, square);
    }
    for (const auto& entry : kResources) {
        int& left = buried[entry.value];
        bearing.nearest(building.anchor, kFarthestLook, [&](Square square) {
            std::uint8_t& pile = world.plots[square].pile[entry.value];
            const int room =
                world.can_walk(square) ? std::numeric_limits<std::uint8_t>::max() - pile : 0;
            pile = static_cast<std::uint8_t>(pile + std::min(left, room));
            left -= std::min(left, room);
            return left == 0;
        });
    }
    recount(world, place);
    update_doors(world, building.footprint);
    for (Unit& unit : world.units) {
        if (!world.can_walk(unit.at) || !world.can_walk(unit.next)) {
            world.teleport(unit, world.free_square_near(unit.faction, unit.at).value_or(unit.at));
            unit.stage = unit.stage == Stage::Recovery ? Stage::Recovery : Stage::Nothing;
        }
    }
}

}  // namespace

Building& add_building(World& world, int faction, BuildingKind kind,
                       std::span<const Square> squares) {
    Block block{squares.front(), squares.front()};
    for (const Square square : squares) {
        block = including(block, square);
    }
    const Square doubled_middle = block.low + block.high;
    Square anchor = block.low;
    const auto rank = [&](Square square) {
        return world.bearing(faction).rank(square * 2 - doubled_middle);
    };
    block.for_each([&](Square square) { anchor = rank(square) < rank(anchor) ? square : anchor; });
    const int serial = ++world.factions[faction].buildings_made;
    Building& building =
        world.buildings.emplace_back(Building{.id = serial * kIdsPerSerial + faction + 1,
                                              .faction = faction,
                                              .kind = kind,
                                              .anchor = anchor,
                                              .footprint = block,
                                              .eyes = {doubled_middle}});
    cover(world, static_cast<int>(world.buildings.size()) - 1, squares);
    register_eyes(world, building, 1);
    return building;
}

void register_eyes(World& world, const Building& building, int change) {
    if (building.faction == kRaiders) {
        return;
    }
    int radius = world.rules.buildings[building.kind].sight;
    for (const Square eye : building.eyes) {
        world.sights[building.faction].change_at_half_tiles(eye, radius, change);
        radius = world.rules.wing.sight;
    }
}

void recount(World& world, int place) {
    Building& building = world.buildings[place];
    building.standing = 0;
    building.health = 0;
    building.footprint.for_each([&](Square square) {
        if (belongs_to(world.plots[square], place)) {
            building.bounds =
                building.stands() ? including(building.bounds, square) : Block{square, square};
            ++building.standing;
            building.health += world.plots[square].health;
        }
    });
}

void update_doors(World& world, Block block) {
    block.grown(1).cut_to(world.extent().whole()).for_each([&](Square square) {
        FactionSet doors;
        for (const Square step : kNeighbors) {
            const Plot& plot = world.plots[square + step];
            if (plot.ground == Ground::Base) {
                doors.set(world.buildings[plot.building].faction, true);
            }
        }
        world.marks[square].doors = doors;
    });
}

void raze(World& world, Square square) {
    const int place = world.plots[square].building;
    Building& building = world.buildings[place];
    world.plots[square] = {.ground = Ground::Dirt};
    recount(world, place);
    update_doors(world, {square, square});
    if (building.stands()) {
        return;
    }
    register_eyes(world, building, -1);
    building.queued = 0;
    building.trained_at = kNever;
    if (building.wing_at != kNever) {
        cancel_wing(world, building);
    }
    const bool is_minor = building.kind == BuildingKind::Armory;
    world.report("destroyed", building.faction, is_minor ? Weight::Routine : Weight::KeyMoment,
                 [&] {
                     return Json::object({{"building", building.id},
                                          {"kind", name_of(kBuildingKinds, building.kind)},
                                          {"at", square_json(square)}});
                 });
}

std::optional<Square> find_wing_site(const World& world, const Building& base) {
    const Block yard = Block::around(base.anchor, kBaseLength / 2 + kWingReach);
    const bool is_l_shaped = world.can_walk(base.anchor);
    const auto is_clear = [&](Square square) {
        return world.can_build(square) && !world.marks[square].reserved.has(base.faction);
    };
    const auto is_apart = [&](Square square) {
        return world.building_on(world.plots[square]) != &base;
    };
    return world.bearing(base.faction).nearest(base.anchor, kFarthestLook, [&](Square middle) {
        const Block block = Block::around(middle, kWingReach);
        const auto touches = [&](Square side) {
            return !is_apart(middle + side * (kWingReach + 1));
        };
        return world.extent().contains(middle) && !(is_l_shaped && yard.contains(middle)) &&
               block.all_of(is_clear) && std::ranges::any_of(kSides, touches) &&
               leaves_ways_open(block, [&](Square square) { return world.can_walk(square); });
    });
}

void reserve_wing(World& world, const Building& base, bool is_reserved) {
    Block::around(base.wing, kWingReach).for_each([&](Square square) {
        world.marks[square].reserved.set(base.faction, is_reserved);
    });
}

void start_wing(World& world, Building& base, Square middle) {
    pay(world.factions[base.faction], world.rules.wing.cost);
    base.wing = middle;
    base.wing_at = world.now + world.rules.wing.building;
    reserve_wing(world, base, true);
}

void cancel_wing(World& world, Building& base) {
    pay(world.factions[base.faction], world.rules.wing.cost, -1);
    base.wing_at = kNever;
    reserve_wing(world, base, false);
}

void finish_wing(World& world, int place) {
    Building& base = world.buildings[place];
    const Block block = Block::around(base.wing, kWingReach);
    cancel_wing(world, base);
    if (!block.all_of([&](Square square) { return world.can_build(square); })) {
        return;
    }
    pay(world.factions[base.faction], world.rules.wing.cost);
    std::vector<Square> squares;
    block.for_each([&](Square square) { squares.push_back(square); });
    cover(world, place, squares);
    base.eyes.push_back(base.wing * 2);
    world.sights[base.faction].change_at_half_tiles(base.eyes.back(), world.rules.wing.sight, 1);
    ++world.factions[base.faction].record.wings;
    world.report("upgraded", base.faction, Weight::Routine, [&] {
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
