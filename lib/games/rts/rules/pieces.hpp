// What an RTS match is made of: plots of ground, units, buildings and the factions that own them.
#pragma once

#include <optional>

#include "games/rts/rules/bearing.hpp"

namespace tw::rts {

// The raiders are a faction that sits at no seat.
constexpr int kRaiders = kMostSeats;
constexpr int kFactions = kMostSeats + 1;

// The last digit of an id is its owner's seat as players count it, and the rest counts only that
// owner's units or buildings. Ids thus tell nothing of what others have made.
using Id = int;
constexpr Id kNobody = 0;
constexpr int kIdsPerSerial = 10;

// All that can be seen, and so remembered, of one square.
struct Plot {
    Ground ground = Ground::Unseen;
    std::uint8_t health = 0;  // Of a building's tile.
    PerResource<std::uint8_t> amount{};
    PerResource<std::uint8_t> pile{};
    std::uint16_t building = 0;  // Its place in World::buildings, if the ground is a building.

    bool has_pile() const { return pile != PerResource<std::uint8_t>{}; }
    bool operator==(const Plot&) const = default;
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

// What the factions have spoken for on one square.
struct Marks {
    std::array<std::uint8_t, kFactions> held{};  // By units that stand here, or mean to.
    FactionSet claimed;                          // As a source to harvest.
    FactionSet reserved;                         // As a building site.
    FactionSet doors;                            // Beside a base, where loads are delivered.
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

// What ends when a standing unit is next ready.
enum class Stage : std::uint8_t { Nothing, Work, Recovery };

// The ways to step, with the next one last.
using Route = std::vector<Way>;

// Where a building is to go.
struct Site {
    BuildingKind kind = BuildingKind::Armory;
    Square origin;        // The north-west square of its block.
    Square facing{1, 1};  // From a base's bend to its open side.

    Block block() const;
    std::vector<Square> squares() const;
};

struct Unit {
    static constexpr int kNoBuilding = -1;

    Time ready = 0;        // When its step or work ends, and it acts again.
    Time angry_until = 0;  // A worker fights back until then.
    Square at;
    Square next;  // Unless this is `at`, the unit is stepping there. Steps are never cut short.
    Time set_off = 0;  // When that step began.

    Id id = kNobody;
    int faction = 0;
    int health = 0;
    UnitKind kind = UnitKind::Worker;
    Job job = Job::Idle;
    Stage stage = Stage::Nothing;

    Square goal;    // The square that it holds.
    Square target;  // Its job's destination, post, source or damaged tile, or a tunnel's end.
    Square origin;  // A patrol's other post, or a tunnel's start.
    Route route;

    std::optional<Resource> load;
    Resource resource = Resource::Wood;  // What it harvests.
    bool has_claim = false;              // On `target`.
    bool is_boring = false;              // It has reached its tunnel's start.
    Site site;

    Id foe = kNobody;
    int siege = kNoBuilding;  // The building that it attacks.
    Time next_look = 0;       // For foes. For a worker, when it may strike again.
    Time owed = 0;            // Recovery from its last blow that an order put off.

    bool is_stepping() const { return at != next; }

    // In thousandths of a tile.
    Square position(Time time) const;
};

struct Building {
    Id id = kNobody;
    int faction = 0;
    BuildingKind kind = BuildingKind::Base;
    Square anchor;             // New units appear as near to it as they can.
    Block footprint;           // About every square that it ever had.
    std::vector<Square> eyes;  // In half tiles: its own middle, and then each wing's.

    int queued = 0;
    Time trained_at = kNever;
    Square wing;  // The middle of the one being raised.
    Time wing_at = kNever;

    // These follow from the plots.
    Block bounds;  // About the squares that stand.
    int standing = 0;
    int health = 0;

    bool stands() const { return standing > 0; }
    int wings() const { return static_cast<int>(eyes.size()) - 1; }
};

constexpr int kWingReach = 1;  // From its middle square.

// What a faction has done.
struct Record {
    Stock harvested{};
    PerUnitKind<int> trained{};
    int built = 0;
    int wings = 0;
    int dug = 0;
    int moves = 0;
    int kills = 0;
    int losses = 0;
    int razed = 0;               // Tiles of buildings.
    Time first_attack = kNever;  // A soldier's first blow on another's ground.
};

// A search for a source that found none. For a while, workers near there take its word.
struct VainSearch {
    Square from;
    Time trusted_until = 0;
};

struct Faction {
    explicit Faction(Turn turn) : bearing(turn) {}

    Bearing bearing;
    Square start;
    Stock bank{};
    Record record;
    int goals_reached = 0;
    Time out_at = kNever;
    int buildings_made = 0;
    PerResource<VainSearch> vain_searches{};

    // The place in World::units of each unit that it ever had, by serial; negative once dead.
    std::vector<int> unit_places;
    PerUnitKind<int> alive{};

    bool is_out() const { return out_at != kNever; }
};

}  // namespace tw::rts
