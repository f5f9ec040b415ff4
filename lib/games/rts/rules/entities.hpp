// The plain data of an RTS match: squares, units, buildings and the factions that own them.
#pragma once

#include <optional>

#include "games/rts/rules/tie_breaker.hpp"
#include "project/thing.hpp"

namespace tw::rts {

// The raiders are a faction that sits at no seat.
constexpr int kRaiders = kMaxSeats;
constexpr int kFactions = kMaxSeats + 1;

// The last digit of an id is its owner's seat, counted from 1. The other digits are a serial number
// among that owner's units or buildings, so ids tell nothing of what others have made.
using Id = int;
constexpr Id kNoId = 0;
constexpr int kIdsPerSerial = 10;

constexpr Id make_id(int faction, int serial) {
    return serial * kIdsPerSerial + faction + 1;
}

constexpr int faction_of(Id id) {
    return id % kIdsPerSerial - 1;
}

// Returns the seat of a faction, or kNoSeat for the raiders.
constexpr int seat_of(int faction) {
    return faction == kRaiders ? kNoSeat : faction;
}

// All that can be seen, and so remembered, of one square.
struct alignas(std::uint64_t) SquareState {
    TerrainKind terrain = TerrainKind::Unseen;
    std::uint8_t health = 0;  // This is used only by a building's tile.
    PerResource<std::uint8_t> amount{};
    PerResource<std::uint8_t> pile{};
    std::uint16_t building = 0;  // For a building's tile, its index in World::buildings.

    bool has_pile() const { return (pile[Resource::Wood] | pile[Resource::Virelium]) != 0; }
    bool operator==(const SquareState&) const = default;
};

struct FactionSet {
    std::uint8_t bits = 0;

    static FactionSet everyone() { return {(1U << kFactions) - 1}; }

    bool empty() const { return bits == 0; }
    bool has(int faction) const { return (bits >> faction & 1) != 0; }

    FactionSet& set(int faction, bool is_in) {
        bits = static_cast<std::uint8_t>(is_in ? bits | 1 << faction : bits & ~(1 << faction));
        return *this;
    }
};

// What each faction has set aside on one square.
struct Reservations {
    std::array<std::uint8_t, kFactions> held{};  // How many units stand here, or mean to.
    FactionSet claimed;                          // Who has a worker harvesting here.
    FactionSet reserved;                         // Who is going to build here.
    FactionSet drop_offs;                        // Who can deliver loads here, beside a base.
};

enum class Job : std::uint8_t {
    Idle,
    Hold,  // Idle, and not looking for work.
    Move,
    Harvest,
    Build,
    Repair,
    Tunnel,
    Attack,
    Assault,
    Defend,
    Patrol,
    Raid,
};

// What a unit that is not walking does until it is next ready.
enum class Activity : std::uint8_t { None, Work, Cooldown };

// The directions of a unit's remaining steps, with the next one last.
using Route = std::vector<StepDirection>;

// Where a building is to go.
struct BuildSite {
    BuildingKind kind = BuildingKind::Armory;
    Coord origin;        // The north-west square of its bounds.
    Coord facing{1, 1};  // From a base's bend to its open side.

    Rect bounds() const {
        const int side = kind == BuildingKind::Base ? kBaseLength : kArmorySide;
        return Rect::at(origin, side, side);
    }

    std::vector<Coord> squares() const {
        const Coord middle = origin + Coord{kBaseLength / 2, kBaseLength / 2};
        return kind == BuildingKind::Base ? base_squares(middle, facing) : squares_in(bounds());
    }
};

struct Unit {
    static constexpr int kNoBuilding = -1;

    Time ready_at = 0;          // When its step or work ends, and it acts again.
    Time retaliates_until = 0;  // A worker fights back until then.
    Coord at;
    Coord next;  // Unless this is `at`, the unit is stepping there. Steps are never cut short.
    Time step_started_at = 0;  // When that step began.

    Id id = kNoId;
    int faction = 0;
    int health = 0;
    UnitKind kind = UnitKind::Worker;
    Job job = Job::Idle;
    Activity activity = Activity::None;

    Coord held_square;  // Where it stands, or is going to stand.
    Coord target;       // Its job's destination, post, source or damaged tile, or a tunnel's end.
    Coord origin;       // A patrol's other post, or a tunnel's start.
    Route route;

    std::optional<Resource> load;
    Resource resource = Resource::Wood;  // What it harvests.
    bool has_claim = false;              // It has claimed `target` as its source.
    bool is_digging = false;             // It has reached its tunnel's start.
    BuildSite site;

    Id enemy = kNoId;
    int target_building = kNoBuilding;  // The building that it attacks.
    Time next_scan_at = 0;       // When it next looks for enemies, or a worker may strike again.
    Time deferred_cooldown = 0;  // The rest of a cooldown that an order interrupted.

    bool is_stepping() const { return at != next; }

    // Returns where the unit is during its step, in thousandths of a tile.
    Coord position(Time time) const {
        if (!is_stepping()) {
            return at * kTileLength;
        }
        const Time elapsed = std::clamp(time, step_started_at, ready_at) - step_started_at;
        const auto covered = static_cast<int>(elapsed * kTileLength / (ready_at - step_started_at));
        return at * kTileLength + (next - at) * covered;
    }
};

struct Building {
    Id id = kNoId;
    int faction = 0;
    BuildingKind kind = BuildingKind::Base;
    Coord anchor;                      // New units appear as near to it as they can.
    Rect footprint;                    // It encloses every square that the building ever had.
    std::vector<Coord> sight_centers;  // In half tiles: its middle, and each wing's.

    int queued = 0;
    Time trained_at = kNever;
    Coord wing;  // The middle of the wing that is being built.
    Time wing_at = kNever;

    // These are derived from the map.
    Rect bounds;  // It encloses the squares that still stand.
    int tile_count = 0;
    int health = 0;

    bool stands() const { return tile_count > 0; }
    int wings() const { return static_cast<int>(sight_centers.size()) - 1; }
};

constexpr int kWingReach = 1;  // A wing extends this far from its middle square.

// The running totals of what a faction has done.
struct FactionStats {
    Stock harvested{};
    PerUnitKind<int> trained{};
    int built = 0;
    int wings = 0;
    int dug = 0;
    int moves = 0;
    int kills = 0;
    int losses = 0;
    int razed = 0;               // Tiles of buildings.
    Time first_attack = kNever;  // When a soldier first struck on enemy ground.
};

// A search for a source that found none. Workers near there do not repeat it for a while.
struct FailedSearch {
    Coord from;
    Time expires_at = 0;
};

struct Faction {
    explicit Faction(Dihedral transform) : tie_breaker(transform) {}

    TieBreaker tie_breaker;
    Coord start;
    Stock bank{};
    FactionStats stats;
    int goals_reached = 0;
    Time out_at = kNever;
    int buildings_made = 0;
    PerResource<FailedSearch> failed_searches{};

    // The index in World::units of each unit that it ever had, by serial, or -1 once it is dead.
    std::vector<int> unit_indices;
    PerUnitKind<int> alive{};

    bool is_out() const { return out_at != kNever; }
};

}  // namespace tw::rts
