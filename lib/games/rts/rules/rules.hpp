// The numbers that an RTS match is played by, in the units of the simulation.
#pragma once

#include <string>
#include <vector>

#include "games/rts/map/land.hpp"
#include "json/view.hpp"

namespace tw::rts {

// Time is counted in thousandths of a tick. A step or a piece of work may end within a tick, and
// the next begins at once, so no speed depends on the length of a tick.
using Time = std::int64_t;
constexpr Time kTick = 1000;
constexpr int kTicksPerSecond = 20;
constexpr Time kSecond = kTicksPerSecond * kTick;
constexpr Time kNever = Time{1} << 50;

// No sight, reach or search extends further around a square. It is also the margin of the planes.
constexpr int kMaxRadius = 16;

// An array with an enum for its index.
template <typename Key, typename Value, std::size_t Size>
struct EnumArray : std::array<Value, Size> {
    using std::array<Value, Size>::operator[];

    Value& operator[](Key key) { return this->data()[static_cast<int>(key)]; }
    const Value& operator[](Key key) const { return this->data()[static_cast<int>(key)]; }
};

enum class Resource : std::uint8_t { Wood, Virelium };
enum class UnitKind : std::uint8_t { Worker, Soldier, Raider };
enum class BuildingKind : std::uint8_t { Base, Armory, Hut };
enum class RuleSet : std::uint8_t { Auto, Classic, Versus };

constexpr NameTable<Resource, 2> kResources = {
    {{"wood", Resource::Wood}, {"virelium", Resource::Virelium}}};
constexpr NameTable<UnitKind, 3> kUnitKinds = {
    {{"worker", UnitKind::Worker}, {"soldier", UnitKind::Soldier}, {"raider", UnitKind::Raider}}};
constexpr NameTable<BuildingKind, 3> kBuildingKinds = {
    {{"base", BuildingKind::Base}, {"armory", BuildingKind::Armory}, {"hut", BuildingKind::Hut}}};
constexpr NameTable<RuleSet, 3> kRuleSets = {
    {{"auto", RuleSet::Auto}, {"classic", RuleSet::Classic}, {"versus", RuleSet::Versus}}};

template <typename Value>
using PerResource = EnumArray<Resource, Value, kResources.size()>;
template <typename Value>
using PerUnitKind = EnumArray<UnitKind, Value, kUnitKinds.size()>;

using Stock = PerResource<int>;

// Each kind of building makes one kind of unit.
constexpr UnitKind product_of(BuildingKind kind) {
    return static_cast<UnitKind>(kind);
}

struct UnitRules {
    int health = 0;
    int damage = 0;
    int sight = 0;       // In tiles. A raider hunts this far.
    Time step_time = 0;  // The time to cross one tile.
    Time attack_interval = 0;
    Time train_time = 0;
    Stock cost{};
};

// The rules of a base, an armory or a wing.
struct BuildingRules {
    int sight = 0;
    int unit_cap = 0;  // What it adds to the cap on its kind of unit.
    Time build_time = 0;
    Stock cost{};
};

// One step of a scenario: a measure of the state, and the bounds that it must come within.
struct Goal {
    int measure = 0;  // An index into the table in goals.cpp.
    int at_least = 0;
    int at_most = 0;
    std::string text;
};

struct Rules {
    RuleSet rule_set = RuleSet::Classic;
    bool fog = true;
    bool explored = false;
    int turn_ticks = 1;
    std::vector<Goal> goals;

    // These come from the rule set.
    Time time_limit = 0;
    int start_workers = 0;
    Stock start_bank{};
    Time regrowth = 0;   // Zero switches this and the next off.
    Time idle_work = 0;  // How long a worker idles before it looks for work.
    Time peace = 0;      // How long the huts wait before they start on raiders.
    Time min_raid_interval = 0;
    Time max_raid_interval = 0;
    int max_raiders = 0;  // The limit is this times the number of seats.

    PerUnitKind<UnitRules> units{};
    EnumArray<BuildingKind, BuildingRules, kBuildingKinds.size()> buildings{};
    BuildingRules wing;
    int tile_health = 0;
    int queue_length = 0;

    Time harvest = 0;
    Stock weight{};
    int regrown_wood = 0;
    Time dig = 0;
    Time tunnel_step = 0;
    Time repair = 0;
    int repair_health = 0;

    // These five lengths are in thousandths of a tile.
    int unit_reach = 0;
    int building_reach = 0;
    int guard_radius = 0;
    int guard_leash = 0;
    int guard_personal_radius = 0;
    Time retaliation = 0;  // How long a struck worker fights back.
};

// Reads the rule set that is named, or that suits a map with so many starts. Fails if either rule
// set is invalid.
Rules read_rules(JsonView json, int starts);

}  // namespace tw::rts
