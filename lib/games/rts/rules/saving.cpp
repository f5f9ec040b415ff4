#include "games/rts/rules/saving.hpp"

#include "games/rts/rules/buildings.hpp"

namespace tw::rts {
namespace {

constexpr int kMostSerials = 5'000'000;
constexpr Archive::Range kAnyTime{0, kNever};
constexpr Archive::Range kAnyCount{0, 1'000'000'000};

template <typename Enum>
void archive_enum(Archive& archive, std::string_view key, Enum& value, Enum last) {
    archive.number(key, value, {0, static_cast<int>(last)});
}

// A plot as one number, which is small for plain ground. Each field has so many bits.
constexpr int kNibble = 4;
constexpr int kByte = 8;
constexpr std::int64_t kPlotNumbers = std::int64_t{1} << (3 * kNibble + 5 * kByte);

std::int64_t packed(const Plot& plot) {
    std::int64_t number = plot.building;
    for (const std::uint8_t byte : {plot.health, plot.pile.back(), plot.pile.front()}) {
        number = number << kByte | byte;
    }
    for (const std::uint8_t nibble : {plot.amount.back(), plot.amount.front()}) {
        number = number << kNibble | nibble;
    }
    return number << kNibble | static_cast<int>(plot.ground);
}

Plot unpacked(std::int64_t number) {
    const auto take = [&number](int bits) {
        return static_cast<std::uint8_t>(std::exchange(number, number >> bits) & ((1 << bits) - 1));
    };
    Plot plot{.ground = static_cast<Ground>(take(kNibble))};
    plot.amount = {{take(kNibble), take(kNibble)}};
    plot.pile = {{take(kByte), take(kByte)}};
    plot.health = take(kByte);
    plot.building = static_cast<std::uint16_t>(number);
    return plot;
}

bool is_sound(const World& world, const Plot& plot, Square square, Ground last) {
    const auto fits = [&](const Building& building) {
        return building.footprint.contains(square) && plot.health > 0 &&
               plot.health <= world.rules.tile_health;
    };
    return plot.ground <= last &&
           plot.amount[Resource::Wood] <= (plot.ground == Ground::Forest ? kMostWood : 0) &&
           plot.amount[Resource::Virelium] <= (is_buildable(plot.ground) ? kMostVirelium : 0) &&
           (!is_building(plot.ground) ||
            (plot.building < world.buildings.size() && fits(world.buildings[plot.building])));
}

// get(square) gives a plot, and put(square, plot) takes a loaded one.
template <typename Get, typename Put>
void archive_plots(Archive& archive, const World& world, Ground last, Get get, Put put) {
    const Extent& extent = world.extent();
    std::vector<std::int64_t> numbers(extent.area());
    extent.whole().for_each(
        [&](Square square) { numbers[extent.tile(square)] = packed(get(square)); });
    archive.numbers("plots", numbers, {0, kPlotNumbers - 1});
    if (archive.loading()) {
        extent.whole().for_each([&](Square square) {
            const Plot plot = unpacked(numbers[extent.tile(square)]);
            archive.require(is_sound(world, plot, square, last), "a plot makes no sense");
            put(square, plot);
        });
    }
}

void archive_job(Archive& archive, const World& world, Unit& unit) {
    const Block map = world.extent().whole();
    archive_enum(archive, "job", unit.job, Job::Raid);
    archive_enum(archive, "stage", unit.stage, Stage::Recovery);
    archive_square(archive, "goal", unit.goal, map);
    archive_square(archive, "target", unit.target, map);
    archive_square(archive, "origin", unit.origin, map);
    archive.number_list("route", unit.route, world.extent().area(), {0, kNeighbors.size() - 1});
    int load = unit.load ? static_cast<int>(*unit.load) : -1;
    archive.number("load", load, {-1, 1});
    unit.load = load < 0 ? std::nullopt : std::optional(static_cast<Resource>(load));
    archive_enum(archive, "resource", unit.resource, Resource::Virelium);
    archive.flag("has_claim", unit.has_claim);
    archive.flag("is_boring", unit.is_boring);
    archive_enum(archive, "site_kind", unit.site.kind, BuildingKind::Armory);
    archive_square(archive, "site", unit.site.origin, map);
    archive_square(archive, "site_facing", unit.site.facing, Block::around({}, 1));
    archive.number("foe", unit.foe, kAnyCount);
    archive.number("siege", unit.siege, {Unit::kNoBuilding, std::ssize(world.buildings) - 1});
    archive.number("next_look", unit.next_look, kAnyTime);
    archive.number("owed", unit.owed, kAnyTime);
}

bool suits(Job job, UnitKind kind) {
    if (job == Job::Raid || kind == UnitKind::Raider) {
        return job == Job::Raid && kind == UnitKind::Raider;
    }
    return job <= Job::Move || (job <= Job::Tunnel) == (kind == UnitKind::Worker);
}

void archive_unit(Archive& archive, const World& world, Unit& unit) {
    const Block map = world.extent().whole();
    archive.number("id", unit.id, {kIdsPerSerial, std::int64_t{kMostSerials} * kIdsPerSerial});
    archive_enum(archive, "kind", unit.kind, UnitKind::Raider);
    archive.number("health", unit.health, {1, world.rules.units[unit.kind].health});
    archive_square(archive, "at", unit.at, map);
    archive_square(archive, "next", unit.next, Block::around(unit.at, 1).cut_to(map));
    archive.number("ready", unit.ready, {world.now, kNever});
    archive.number("set_off", unit.set_off, {0, unit.ready - (unit.is_stepping() ? 1 : 0)});
    archive.number("angry_until", unit.angry_until, kAnyTime);
    archive_job(archive, world, unit);
    unit.faction = unit.id % kIdsPerSerial - 1;
    archive.require(unit.kind == UnitKind::Raider
                        ? unit.faction == kRaiders
                        : unit.faction >= 0 && unit.faction < world.seats(),
                    "the unit's id names no faction that has such units");
    archive.require(suits(unit.job, unit.kind), "the unit cannot have this job");
    archive.require(unit.job != Job::Build || map.contains(unit.site.block().high),
                    "the unit's site is off the map");
}

void archive_building(Archive& archive, const World& world, Building& building) {
    const Block map = world.extent().whole();
    archive.number("id", building.id, kAnyCount);
    archive_enum(archive, "kind", building.kind, BuildingKind::Hut);
    archive_square(archive, "anchor", building.anchor, map);
    archive_square(archive, "low", building.footprint.low, map);
    archive_square(archive, "high", building.footprint.high, {building.footprint.low, map.high});
    archive.list("eyes", building.eyes, world.extent().area(),
                 [&](Square& eye) { archive_square(archive, "at", eye, {{}, map.high * 2}); });
    archive.number("queued", building.queued, {0, world.rules.queue_length});
    archive.number("trained_at", building.trained_at, kAnyTime);
    archive_square(archive, "wing", building.wing, map);
    archive.number("wing_at", building.wing_at, kAnyTime);
    building.faction = building.id % kIdsPerSerial - 1;
    const bool is_hut = building.kind == BuildingKind::Hut;
    archive.require(is_hut ? building.faction == kRaiders && building.wing_at == kNever
                           : building.faction >= 0 && building.faction < world.seats(),
                    "the building's id names no faction that has such buildings");
    archive.require(!building.eyes.empty(), "the building has no middle");
}

void archive_faction(Archive& archive, const World& world, Faction& faction) {
    Record& record = faction.record;
    archive.numbers("bank", faction.bank, kAnyCount);
    archive.numbers("harvested", record.harvested, kAnyCount);
    archive.numbers("trained", record.trained, kAnyCount);
    archive.number("built", record.built, kAnyCount);
    archive.number("wings", record.wings, kAnyCount);
    archive.number("dug", record.dug, kAnyCount);
    archive.number("moves", record.moves, kAnyCount);
    archive.number("kills", record.kills, {0, kMostSerials});
    archive.number("losses", record.losses, {0, kMostSerials});
    archive.number("razed", record.razed, {0, kMostSerials});
    archive.number("first_attack", record.first_attack, kAnyTime);
    archive.number("goals_reached", faction.goals_reached, {0, std::ssize(world.rules.goals)});
    archive.number("out_at", faction.out_at, kAnyTime);
    archive.number("buildings_made", faction.buildings_made, {0, kMostBuildings});
    archive.each("vain_searches", faction.vain_searches, [&](VainSearch& search) {
        archive_square(archive, "from", search.from, world.extent().whole());
        archive.number("trusted_until", search.trusted_until, kAnyTime);
    });
    std::int64_t units_made = std::ssize(faction.unit_places);
    archive.number("units_made", units_made, {0, kMostSerials});
    if (archive.loading()) {
        faction.unit_places.assign(units_made, -1);
        faction.alive = {};
    }
}

void enter_unit(const Archive& archive, World& world, int place) {
    const Unit& unit = world.units[place];
    std::vector<int>& places = world.factions[unit.faction].unit_places;
    const int serial = unit.id / kIdsPerSerial;
    archive.require(serial <= std::ssize(places) && places[serial - 1] < 0,
                    "a unit's id is repeated, or was never given out");
    places[serial - 1] = place;
    world.register_unit(unit, 1);
    if (unit.has_claim) {
        world.marks[unit.target].claimed.set(unit.faction, true);
    }
    if (unit.job == Job::Build) {
        for (const Square square : unit.site.squares()) {
            world.marks[square].reserved.set(unit.faction, true);
        }
    }
}

// Works out again all that follows from what is saved.
void rebuild(const Archive& archive, World& world) {
    world.marks = Plane<Marks>(world.extent());
    world.crowd = Crowd(world.extent());
    std::ranges::fill(world.sights, Sight(world.plots, world.rules.fog));
    for (int place = 0; place < std::ssize(world.buildings); ++place) {
        const Building& building = world.buildings[place];
        recount(world, place);
        update_doors(world, building.footprint);
        register_eyes(world, building, building.stands() ? 1 : 0);
        if (building.wing_at != kNever) {
            reserve_wing(world, building, true);
        }
    }
    for (int place = 0; place < std::ssize(world.units); ++place) {
        enter_unit(archive, world, place);
    }
}

}  // namespace

void archive_square(Archive& archive, std::string_view key, Square& square, Block within) {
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
    archive.list("buildings", world.buildings, kMostBuildings,
                 [&](Building& building) { archive_building(archive, world, building); });
    archive.list("units", world.units, kMostSerials,
                 [&](Unit& unit) { archive_unit(archive, world, unit); });
    archive.each("jets", world.jets,
                 [&](ActiveJet& jet) { archive.number("erupts_at", jet.erupts_at, kAnyTime); });
    archive.list("saplings", world.saplings, world.extent().area(), [&](Sapling& sapling) {
        archive_square(archive, "at", sapling.square, world.extent().whole());
        archive.number("grown_at", sapling.grown_at, kAnyTime);
    });
    archive_plots(
        archive, world, Ground::Hut, [&](Square square) { return world.plots[square]; },
        [&](Square square, const Plot& plot) { world.plots[square] = plot; });
    if (archive.loading()) {
        rebuild(archive, world);
    }
    archive.each("memories", world.sights, [&](Sight& sight) {
        archive_plots(
            archive, world, Ground::Unseen, [&](Square square) { return sight.known(square); },
            [&](Square square, const Plot& plot) { sight.remember(square, plot); });
    });
}

}  // namespace tw::rts
