#include "games/rts/rules/serialization.hpp"

#include "games/rts/rules/buildings.hpp"
#include "games/rts/rules/construction.hpp"

namespace tw::rts {
namespace {

constexpr int kMaxSerials = 5'000'000;
constexpr Archive::Range kAnyTime{0, kNever};
constexpr Archive::Range kAnyCount{0, 1'000'000'000};

template <typename Enum>
void archive_enum(Archive& archive, std::string_view key, Enum& value, Enum last) {
    archive.number(key, value, {0, static_cast<int>(last)});
}

// A square's state is packed into one number, which is small for plain terrain.
constexpr int kNibble = 4;
constexpr int kByte = 8;
constexpr std::int64_t kPackedStates = std::int64_t{1} << (3 * kNibble + 5 * kByte);

std::int64_t packed(const SquareState& state) {
    std::int64_t number = state.building;
    for (const std::uint8_t byte : {state.health, state.pile.back(), state.pile.front()}) {
        number = number << kByte | byte;
    }
    for (const std::uint8_t nibble : {state.amount.back(), state.amount.front()}) {
        number = number << kNibble | nibble;
    }
    return number << kNibble | static_cast<int>(state.terrain);
}

SquareState unpacked(std::int64_t number) {
    const auto take = [&number](int bits) {
        return static_cast<std::uint8_t>(std::exchange(number, number >> bits) & ((1 << bits) - 1));
    };
    SquareState state{.terrain = static_cast<TerrainKind>(take(kNibble))};
    state.amount = {{take(kNibble), take(kNibble)}};
    state.pile = {{take(kByte), take(kByte)}};
    state.health = take(kByte);
    state.building = static_cast<std::uint16_t>(number);
    return state;
}

bool is_valid(const World& world, const SquareState& state, Coord square, TerrainKind last) {
    const auto fits = [&](const Building& building) {
        return building.footprint.contains(square) && state.health > 0 &&
               state.health <= world.rules.tile_health;
    };
    return state.terrain <= last &&
           state.amount[Resource::Wood] <= (state.terrain == TerrainKind::Forest ? kMaxWood : 0) &&
           state.amount[Resource::Virelium] <= (is_buildable(state.terrain) ? kMaxVirelium : 0) &&
           (!is_building(state.terrain) ||
            (state.building < world.buildings.size() && fits(world.buildings[state.building])));
}

// get(square) returns a square's state, and put(square, state) stores a loaded one.
template <typename Get, typename Put>
void archive_map(Archive& archive, const World& world, TerrainKind last, Get get, Put put) {
    const PlaneLayout& layout = world.layout();
    std::vector<std::int64_t> numbers(layout.area());
    layout.bounds().for_each(
        [&](Coord square) { numbers[layout.tile_of(square)] = packed(get(square)); });
    archive.numbers("plots", numbers, {0, kPackedStates - 1});
    if (archive.loading()) {
        layout.bounds().for_each([&](Coord square) {
            const SquareState state = unpacked(numbers[layout.tile_of(square)]);
            archive.require(is_valid(world, state, square, last), "a plot makes no sense");
            put(square, state);
        });
    }
}

void archive_job(Archive& archive, const World& world, Unit& unit) {
    const Rect bounds = world.layout().bounds();
    archive_enum(archive, "job", unit.job, Job::Raid);
    archive_enum(archive, "stage", unit.activity, Activity::Cooldown);
    archive_square(archive, "goal", unit.held_square, bounds);
    archive_square(archive, "target", unit.target, bounds);
    archive_square(archive, "origin", unit.origin, bounds);
    archive.number_list("route", unit.route, world.layout().area(),
                        {0, kNeighborOffsets.size() - 1});
    int load = unit.load ? static_cast<int>(*unit.load) : -1;
    archive.number("load", load, {-1, 1});
    unit.load = load < 0 ? std::nullopt : std::optional(static_cast<Resource>(load));
    archive_enum(archive, "resource", unit.resource, Resource::Virelium);
    archive.flag("has_claim", unit.has_claim);
    archive.flag("is_boring", unit.is_digging);
    archive_enum(archive, "site_kind", unit.site.kind, BuildingKind::Armory);
    archive_square(archive, "site", unit.site.origin, bounds);
    archive_square(archive, "site_facing", unit.site.facing, Rect::around({}, 1));
    archive.number("foe", unit.enemy, kAnyCount);
    archive.number("siege", unit.target_building,
                   {Unit::kNoBuilding, std::ssize(world.buildings) - 1});
    archive.number("next_look", unit.next_scan_at, kAnyTime);
    archive.number("owed", unit.deferred_cooldown, kAnyTime);
}

bool can_have_job(Job job, UnitKind kind) {
    if (job == Job::Raid || kind == UnitKind::Raider) {
        return job == Job::Raid && kind == UnitKind::Raider;
    }
    return job <= Job::Move || (job <= Job::Tunnel) == (kind == UnitKind::Worker);
}

void archive_unit(Archive& archive, const World& world, Unit& unit) {
    const Rect bounds = world.layout().bounds();
    archive.number("id", unit.id, {kIdsPerSerial, std::int64_t{kMaxSerials} * kIdsPerSerial});
    archive_enum(archive, "kind", unit.kind, UnitKind::Raider);
    archive.number("health", unit.health, {1, world.rules.units[unit.kind].health});
    archive_square(archive, "at", unit.at, bounds);
    archive_square(archive, "next", unit.next, Rect::around(unit.at, 1) & bounds);
    archive.number("ready", unit.ready_at, {world.now, kNever});
    archive.number("set_off", unit.step_started_at,
                   {0, unit.ready_at - (unit.is_stepping() ? 1 : 0)});
    archive.number("angry_until", unit.retaliates_until, kAnyTime);
    archive_job(archive, world, unit);
    unit.faction = faction_of(unit.id);
    archive.require(unit.kind == UnitKind::Raider
                        ? unit.faction == kRaiders
                        : unit.faction >= 0 && unit.faction < world.seats(),
                    "the unit's id names no faction that has such units");
    archive.require(can_have_job(unit.job, unit.kind), "the unit cannot have this job");
    archive.require(unit.job != Job::Build || bounds.contains(unit.site.bounds().high),
                    "the unit's site is off the map");
}

void archive_building(Archive& archive, const World& world, Building& building) {
    const Rect bounds = world.layout().bounds();
    archive.number("id", building.id, kAnyCount);
    archive_enum(archive, "kind", building.kind, BuildingKind::Hut);
    archive_square(archive, "anchor", building.anchor, bounds);
    archive_square(archive, "low", building.footprint.low, bounds);
    archive_square(archive, "high", building.footprint.high, {building.footprint.low, bounds.high});
    archive.list("eyes", building.sight_centers, world.layout().area(),
                 [&](Coord& eye) { archive_square(archive, "at", eye, {{}, bounds.high * 2}); });
    archive.number("queued", building.queued, {0, world.rules.queue_length});
    archive.number("trained_at", building.trained_at, kAnyTime);
    archive_square(archive, "wing", building.wing, bounds);
    archive.number("wing_at", building.wing_at, kAnyTime);
    building.faction = faction_of(building.id);
    const bool is_hut = building.kind == BuildingKind::Hut;
    archive.require(is_hut ? building.faction == kRaiders && building.wing_at == kNever
                           : building.faction >= 0 && building.faction < world.seats(),
                    "the building's id names no faction that has such buildings");
    archive.require(!building.sight_centers.empty(), "the building has no middle");
}

void archive_faction(Archive& archive, const World& world, Faction& faction) {
    FactionStats& stats = faction.stats;
    archive.numbers("bank", faction.bank, kAnyCount);
    archive.numbers("harvested", stats.harvested, kAnyCount);
    archive.numbers("trained", stats.trained, kAnyCount);
    archive.number("built", stats.built, kAnyCount);
    archive.number("wings", stats.wings, kAnyCount);
    archive.number("dug", stats.dug, kAnyCount);
    archive.number("moves", stats.moves, kAnyCount);
    archive.number("kills", stats.kills, {0, kMaxSerials});
    archive.number("losses", stats.losses, {0, kMaxSerials});
    archive.number("razed", stats.razed, {0, kMaxSerials});
    archive.number("first_attack", stats.first_attack, kAnyTime);
    archive.number("goals_reached", faction.goals_reached, {0, std::ssize(world.rules.goals)});
    archive.number("out_at", faction.out_at, kAnyTime);
    archive.number("buildings_made", faction.buildings_made, {0, kMaxBuildings});
    archive.each("vain_searches", faction.failed_searches, [&](FailedSearch& search) {
        archive_square(archive, "from", search.from, world.layout().bounds());
        archive.number("trusted_until", search.expires_at, kAnyTime);
    });
    std::int64_t units_made = std::ssize(faction.unit_indices);
    archive.number("units_made", units_made, {0, kMaxSerials});
    if (archive.loading()) {
        faction.unit_indices.assign(units_made, -1);
        faction.alive = {};
    }
}

void register_loaded_unit(const Archive& archive, World& world, int index) {
    const Unit& unit = world.units[index];
    std::vector<int>& indices = world.factions[unit.faction].unit_indices;
    const int serial = unit.id / kIdsPerSerial;
    archive.require(serial <= std::ssize(indices) && indices[serial - 1] < 0,
                    "a unit's id is repeated, or was never given out");
    indices[serial - 1] = index;
    world.register_unit(unit, 1);
    if (unit.has_claim) {
        world.reservations[unit.target].claimed.set(unit.faction, true);
    }
    if (unit.job == Job::Build) {
        reserve_site(world, unit, true);
    }
}

// Recomputes everything that is derived from the saved fields.
void rebuild_derived_state(const Archive& archive, World& world) {
    world.reservations = Plane<Reservations>(world.layout());
    world.spatial_index = SpatialIndex(world.layout());
    std::ranges::fill(world.sights, Sight(world.map, world.rules.fog));
    for (int index = 0; index < std::ssize(world.buildings); ++index) {
        const Building& building = world.buildings[index];
        update_building_totals(world, index);
        update_drop_offs(world, building.footprint);
        register_sight(world, building, building.stands() ? 1 : 0);
        if (building.wing_at != kNever) {
            reserve_wing(world, building, true);
        }
    }
    for (int index = 0; index < std::ssize(world.units); ++index) {
        register_loaded_unit(archive, world, index);
    }
}

}  // namespace

void archive_square(Archive& archive, std::string_view key, Coord& square, Rect within) {
    std::array both = {square.x, square.y};
    archive.numbers(key, both);
    square = {both[0], both[1]};
    if (!within.contains(square)) {
        archive.require(false, fmt::format("{} is out of bounds", key));
    }
}

void archive_world(Archive& archive, World& world) {
    std::int64_t tick = world.now / kTick;
    archive.number("tick", tick, {0, world.rules.time_limit / kTick + 1});
    world.now = tick * kTick;
    archive_enum(archive, "ending", world.ending, Ending::TimeUp);
    archive.random("random", world.random);
    archive.each("factions", world.factions,
                 [&](Faction& faction) { archive_faction(archive, world, faction); });
    archive.list("buildings", world.buildings, kMaxBuildings,
                 [&](Building& building) { archive_building(archive, world, building); });
    archive.list("units", world.units, kMaxSerials,
                 [&](Unit& unit) { archive_unit(archive, world, unit); });
    archive.each("jets", world.jets,
                 [&](ActiveJet& jet) { archive.number("erupts_at", jet.erupts_at, kAnyTime); });
    archive.list("saplings", world.saplings, world.layout().area(), [&](Sapling& sapling) {
        archive_square(archive, "at", sapling.square, world.layout().bounds());
        archive.number("grown_at", sapling.grown_at, kAnyTime);
    });
    archive_map(
        archive, world, TerrainKind::Hut, [&](Coord square) { return world.map[square]; },
        [&](Coord square, const SquareState& state) { world.set_square(square, state); });
    if (archive.loading()) {
        rebuild_derived_state(archive, world);
    }
    archive.each("memories", world.sights, [&](Sight& sight) {
        archive_map(
            archive, world, TerrainKind::Unseen, [&](Coord square) { return sight.known(square); },
            [&](Coord square, const SquareState& state) { sight.remember(square, state); });
    });
}

}  // namespace tw::rts
