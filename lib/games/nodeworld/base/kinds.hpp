// The kinds of things in Nodeworld, and their names in rules, maps and orders.
#pragma once

#include <array>
#include <cstdint>

#include "core/enum_names.hpp"
#include "json/fields.hpp"

namespace tw::nodeworld {

enum class Resource : std::uint8_t { Food, Gold, Iron, Aluminum, Plutonium };

enum class BuildingKind : std::uint8_t {
    Capital,
    Dwelling,
    Harvester,
    Extractor,
    ResearchLab,
    University,
    Barracks,
    AerospaceDepot,
    Scattergun,
    AntiAircraft,
    ShieldWall,
};

enum class UnitKind : std::uint8_t { Marine, Tank, Commander, Drone, Gunship, Bomber };

// The military techs come first, and the civilian ones begin at Yield.
enum class Tech : std::uint8_t {
    Weapons,
    Plating,
    Targeting,
    Shielding,
    WarpCapacity,
    WarpRecharge,
    Yield,
    Silos,
    Engineering,
    Drill,
    Salvage,
};

enum class Loot : std::uint8_t { WarpDrive, RepairKit };

// Which units a weapon can hit. Every unit can hit buildings.
enum class Hits : std::uint8_t { None, Ground, Air, Both };

inline constexpr auto kResources = enum_names(Resource::Food, Resource::Plutonium,
                                              {"food", "gold", "iron", "aluminum", "plutonium"});

inline constexpr auto kBuildings =
    enum_names(BuildingKind::Capital, BuildingKind::ShieldWall,
               {"capital", "dwelling", "harvester", "extractor", "research_lab", "university",
                "barracks", "aerospace_depot", "scattergun", "anti_aircraft", "shield_wall"});

inline constexpr auto kUnits =
    enum_names(UnitKind::Marine, UnitKind::Bomber,
               {"marine", "tank", "commander", "drone", "gunship", "bomber"});

inline constexpr auto kTechs =
    enum_names(Tech::Weapons, Tech::Salvage,
               {"weapons", "plating", "targeting", "shielding", "warp_capacity", "warp_recharge",
                "yield", "silos", "engineering", "drill", "salvage"});

inline constexpr NameTable<Loot, 2> kLoot = {
    {{"warp_drive", Loot::WarpDrive}, {"repair_kit", Loot::RepairKit}}};

inline constexpr NameTable<Hits, 4> kHits = {
    {{"none", Hits::None}, {"ground", Hits::Ground}, {"air", Hits::Air}, {"both", Hits::Both}}};

constexpr std::string_view name_of(BuildingKind kind) {
    return tw::name_of(kBuildings, kind);
}

constexpr std::string_view name_of(UnitKind unit) {
    return tw::name_of(kUnits, unit);
}

constexpr std::string_view name_of(Tech tech) {
    return tw::name_of(kTechs, tech);
}

using tw::name_of;

constexpr bool is_turret(BuildingKind kind) {
    return kind == BuildingKind::Scattergun || kind == BuildingKind::AntiAircraft;
}

constexpr bool is_defensive(BuildingKind kind) {
    return is_turret(kind) || kind == BuildingKind::ShieldWall;
}

// Whether a base may have only one building of this kind.
constexpr bool is_unique(BuildingKind kind) {
    return kind == BuildingKind::Capital || kind == BuildingKind::ResearchLab ||
           kind == BuildingKind::University;
}

constexpr BuildingKind laboratory_of(Tech tech) {
    return tech < Tech::Yield ? BuildingKind::ResearchLab : BuildingKind::University;
}

constexpr bool can_hit(Hits hits, bool flying) {
    return hits == Hits::Both || hits == (flying ? Hits::Air : Hits::Ground);
}

// An array with a value for each entry of a table of names, indexed by that table's enum.
template <const auto& Names, typename Value>
struct EnumMap {
    using Kind = decltype(Names.front().value);

    std::array<Value, Names.size()> values{};

    Value& operator[](Kind kind) { return values[static_cast<std::size_t>(kind)]; }
    const Value& operator[](Kind kind) const { return values[static_cast<std::size_t>(kind)]; }
    bool operator==(const EnumMap&) const = default;
};

}  // namespace tw::nodeworld
