#include "games/rts/rules/opening.hpp"

#include "games/rts/rules/buildings.hpp"
#include "games/rts/rules/production.hpp"
#include "grid/distances.hpp"

namespace tw::rts {
namespace {

// A connected group of building tiles of one kind, which becomes one building.
struct MapBuilding {
    int faction = kRaiders;
    BuildingKind kind = BuildingKind::Hut;
    std::vector<Coord> squares;
};

int nearest_start(const Land& land, std::span<const Coord> squares) {
    const auto distance = [&](Coord start) {
        const auto from_start = [&](Coord square) { return length_squared(square - start); };
        return from_start(std::ranges::min(squares, {}, from_start));
    };
    return static_cast<int>(std::ranges::min_element(land.starts, {}, distance) -
                            land.starts.begin());
}

// Turns the building at `first` to dirt on the plane, and returns its squares.
std::vector<Coord> extract_building(Plane<TerrainKind>& terrains, Coord first) {
    const TerrainKind terrain = std::exchange(terrains[first], TerrainKind::Dirt);
    return breadth_first(std::vector{first}, [&](Coord square, const auto& reach) {
        for (const Coord side : kSideOffsets) {
            if (terrains[square + side] == terrain) {
                terrains[square + side] = TerrainKind::Dirt;
                reach(square + side);
            }
        }
    });
}

std::vector<MapBuilding> find_buildings(const Land& land) {
    std::vector<MapBuilding> found_buildings;
    Plane<TerrainKind> left = land.terrain;
    land.layout().bounds().for_each([&](Coord first) {
        const TerrainKind terrain = left[first];
        if (!is_building(terrain)) {
            return;
        }
        MapBuilding& found =
            found_buildings.emplace_back(MapBuilding{.squares = extract_building(left, first)});
        if (terrain != TerrainKind::Hut) {
            found.kind = terrain == TerrainKind::Base ? BuildingKind::Base : BuildingKind::Armory;
            found.faction = nearest_start(land, found.squares);
        }
    });
    if (std::ssize(found_buildings) > kMaxBuildings) {
        fail("the map is over the limit of {}", count_of(kMaxBuildings, "building"));
    }
    return found_buildings;
}

// Returns a sort key that follows the faction's tie-breaker, so that no compass direction is first.
std::int64_t rank_on_map(const World& world, int faction, std::span<const Coord> squares) {
    const auto rank = [&](Coord square) {
        return world.tie_breaker(faction).rank(square * 2 - world.layout().last());
    };
    return rank(std::ranges::min(squares, {}, rank));
}

void add_buildings(World& world, int faction, std::vector<MapBuilding> found_buildings) {
    std::erase_if(found_buildings,
                  [&](const MapBuilding& other) { return other.faction != faction; });
    std::ranges::sort(found_buildings, {}, [&](const MapBuilding& found) {
        return std::pair(found.kind, rank_on_map(world, faction, found.squares));
    });
    if (faction != kRaiders &&
        (found_buildings.empty() || found_buildings[0].kind != BuildingKind::Base)) {
        fail("start {} has no base; paint one beside it", faction + 1);
    }
    for (const MapBuilding& found : found_buildings) {
        Building& building = add_building(world, faction, found.kind, found.squares);
        if (faction == kRaiders) {
            // The first raider comes after two fifths of the usual gap.
            building.trained_at = world.rules.peace + draw_raid_interval(world) * 2 / 5;
        }
    }
}

void start_jets(World& world, std::vector<Jet> jets) {
    std::ranges::sort(jets, {}, [&](const Jet& jet) {
        return rank_on_map(world, kRaiders, std::span(&jet.square, 1));
    });
    for (const Jet& jet : jets) {
        const int period = jet.period_seconds * kTicksPerSecond;
        world.jets.push_back({jet, kTick * world.random.between(period * 3 / 10, period)});
    }
}

void place_unit(World& world, const UnitPlacement& unit) {
    const std::optional<Coord> square = world.free_square_near(unit.faction, unit.square);
    if (!square) {
        fail("there is no room for a {} near {},{}; start with fewer units",
             name_of(kUnitKinds, unit.kind), unit.square.x, unit.square.y);
    }
    world.add_unit(unit.faction, unit.kind, *square);
}

}  // namespace

void populate_world(World& world, const Land& land, const OpeningDraws& draws,
                    std::span<const UnitPlacement> units) {
    const std::vector<MapBuilding> found_buildings = find_buildings(land);
    std::vector<int> factions = draws.seat_order;
    factions.push_back(kRaiders);
    for (const int faction : factions) {
        add_buildings(world, faction, found_buildings);
    }
    start_jets(world, land.jets);
    for (const int faction : factions) {
        for (int count = 0; faction != kRaiders && count < world.rules.start_workers; ++count) {
            place_unit(world, {faction, UnitKind::Worker, land.starts[faction]});
        }
        for (const UnitPlacement& unit : units) {
            if (unit.faction == faction) {
                place_unit(world, unit);
            }
        }
    }
    for (int seat = 0; seat < world.seats() && world.rules.explored; ++seat) {
        world.layout().bounds().for_each(
            [&](Coord square) { world.sights[seat].remember(square, world.map[square]); });
    }
}

}  // namespace tw::rts
