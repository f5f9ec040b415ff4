#include "games/rts/rules/opening.hpp"

#include "games/rts/rules/buildings.hpp"
#include "games/rts/rules/production.hpp"

namespace tw::rts {
namespace {

// Touching tiles of one kind, which are one building.
struct Structure {
    int faction = kRaiders;
    BuildingKind kind = BuildingKind::Hut;
    std::vector<Square> squares;
};

int nearest_start(const Land& land, std::span<const Square> squares) {
    const auto distance = [&](Square start) {
        const auto from_start = [&](Square square) { return squared(square - start); };
        return from_start(std::ranges::min(squares, {}, from_start));
    };
    return static_cast<int>(std::ranges::min_element(land.starts, {}, distance) -
                            land.starts.begin());
}

// Takes the building at `first` off the plane.
std::vector<Square> lift_building(Plane<Ground>& grounds, Square first) {
    const Ground ground = std::exchange(grounds[first], Ground::Dirt);
    std::vector<Square> squares = {first};
    for (std::size_t next = 0; next < squares.size(); ++next) {
        for (const Square side : kSides) {
            if (const Square square = squares[next] + side; grounds[square] == ground) {
                grounds[square] = Ground::Dirt;
                squares.push_back(square);
            }
        }
    }
    return squares;
}

std::vector<Structure> find_structures(const Land& land) {
    std::vector<Structure> structures;
    Plane<Ground> left = land.ground;
    land.extent().whole().for_each([&](Square first) {
        const Ground ground = left[first];
        if (!is_building(ground)) {
            return;
        }
        Structure& structure =
            structures.emplace_back(Structure{.squares = lift_building(left, first)});
        if (ground != Ground::Hut) {
            structure.kind = ground == Ground::Base ? BuildingKind::Base : BuildingKind::Armory;
            structure.faction = nearest_start(land, structure.squares);
        }
    });
    if (std::ssize(structures) > kMostBuildings) {
        fail("the map is over the limit of {}", count_of(kMostBuildings, "building"));
    }
    return structures;
}

// Orders what belongs to a faction by that faction's bearing, not by the compass.
std::int64_t rank_on_map(const World& world, int faction, std::span<const Square> squares) {
    const auto rank = [&](Square square) {
        return world.bearing(faction).rank(square * 2 - world.extent().last());
    };
    return rank(std::ranges::min(squares, {}, rank));
}

void raise_buildings(World& world, int faction, std::vector<Structure> structures) {
    std::erase_if(structures, [&](const Structure& other) { return other.faction != faction; });
    std::ranges::sort(structures, {}, [&](const Structure& structure) {
        return std::pair(structure.kind, rank_on_map(world, faction, structure.squares));
    });
    if (faction != kRaiders && (structures.empty() || structures[0].kind != BuildingKind::Base)) {
        fail("start {} has no base; paint one beside it", faction + 1);
    }
    for (const Structure& structure : structures) {
        Building& building = add_building(world, faction, structure.kind, structure.squares);
        if (faction == kRaiders) {
            // The first raider comes after two fifths of the usual gap.
            building.trained_at = world.rules.peace + draw_raid_gap(world) * 2 / 5;
        }
    }
}

void light_jets(World& world, std::vector<Jet> jets) {
    std::ranges::sort(jets, {}, [&](const Jet& jet) {
        return rank_on_map(world, kRaiders, std::span(&jet.square, 1));
    });
    for (const Jet& jet : jets) {
        const int period = jet.period_seconds * kTicksPerSecond;
        world.jets.push_back({jet, kTick * world.random.between(period * 3 / 10, period)});
    }
}

void place_unit(World& world, const Placement& unit) {
    const std::optional<Square> square = world.free_square_near(unit.faction, unit.square);
    if (!square) {
        fail("there is no room for a {} near {},{}; start with fewer units",
             name_of(kUnitKinds, unit.kind), unit.square.x, unit.square.y);
    }
    world.add_unit(unit.faction, unit.kind, *square);
}

}  // namespace

void open_match(World& world, const Land& land, const Lots& lots,
                std::span<const Placement> units) {
    const std::vector<Structure> structures = find_structures(land);
    std::vector<int> factions = lots.seat_order;
    factions.push_back(kRaiders);
    for (const int faction : factions) {
        raise_buildings(world, faction, structures);
    }
    light_jets(world, land.jets);
    for (const int faction : factions) {
        for (int count = 0; faction != kRaiders && count < world.rules.start_workers; ++count) {
            place_unit(world, {faction, UnitKind::Worker, land.starts[faction]});
        }
        for (const Placement& unit : units) {
            if (unit.faction == faction) {
                place_unit(world, unit);
            }
        }
    }
    for (int seat = 0; seat < world.seats() && world.rules.explored; ++seat) {
        world.extent().whole().for_each(
            [&](Square square) { world.sights[seat].remember(square, world.plots[square]); });
    }
}

}  // namespace tw::rts
