// The numbers of bases, units, research, sieges and quests, checked and ready for use. Their
// defaults are in data/nodeworld.json.
#pragma once

#include <optional>
#include <vector>

#include "games/nodeworld/base/amounts.hpp"
#include "games/nodeworld/base/geometry.hpp"
#include "json/view.hpp"

namespace tw::nodeworld {

// A quarter of a second of a siege.
using Tick = int;
constexpr int kTicksPerSecond = 4;

// No rules may exceed these limits, which keep all sums in 64 bits and all tables small.
constexpr int kMaxLevel = 20;
constexpr int kMaxSide = 64;
constexpr int kMaxBuildingSize = 8;
constexpr int kMaxRanks = 9;
constexpr int kMaxUnits = 5000;
constexpr int kMaxTargets = 8;
constexpr Tick kMaxWaitTicks = 255;
constexpr Tick kMaxSiegeTicks = 100'000;
constexpr Amount kMaxAmount = 1'000'000;

struct Weapon {
    int damage = 0;
    Tick reload = 1;
    int range = 0;
    Hits hits = Hits::None;
    int targets = 1;  // How many units each shot hits.
};

// The numbers of a building at level 1.
struct BuildingRules {
    int width = 1;
    int height = 1;
    int health = 1;
    Seconds seconds = 0;
    Resources cost;
    Resources output;
    Resources storage;
    bool produces = false;
    int limit = 1;
    int limit_percent_per_level = 0;
    Weapon weapon;
};

struct UnitRules {
    bool flies = false;
    int housing = 1;
    int health = 1;
    int armour = 0;
    Tick step_ticks = 1;
    Weapon weapon;
    int level = 1;  // The level that the building which trains it must have.
    Seconds seconds = 0;
    Resources cost;

    BuildingKind trainer() const {
        return flies ? BuildingKind::AerospaceDepot : BuildingKind::Barracks;
    }
};

// The numbers of a tech at rank 1.
struct TechRules {
    int ranks = 0;
    int level = 1;
    std::optional<Tech> needs;
    int effect = 0;
    Resources cost;
};

struct BaseRules {
    Resources start;
    int side = 0;
    int side_per_level = 0;
    int top_level = 1;
    int capital_levels_per_level = 0;
    Resources cost;
    Seconds seconds = 0;
    bool limits = true;
    int top_building_level = 1;
    Seconds harvest_seconds = 1;
    int scrap_percent = 0;
    int unfinished_scrap_percent = 0;
    int housing_per_level = 0;
    int defenders_per_level = 0;
    int training_percent_per_level = 0;
    Seconds research_seconds = 0;
    int research_levels_per_rank = 0;

    int side_at(int level) const { return side + side_per_level * level; }
    int capital_needed(int level) const { return 1 + capital_levels_per_level * (level - 1); }
};

// What one level multiplies a building's numbers by.
struct Growth {
    Amount health = 0;
    Amount amount = 0;  // This applies to cost, output and storage.
    Amount time = 0;
};

// `ticks` is the length of a siege, `margin` the rings of tiles round the base on which units land,
// `posts` how many tiles guards stand on, and `breach_cost` the cost of a built tile in a route.
struct CombatRules {
    Tick ticks = 1;
    int margin = 1;
    int posts = 1;
    int defender_range = 0;
    int breach_cost = 1;
    int least_damage = 0;
    int guarded_capital_percent = 0;
    int wall_range = 0;
    int wall_percent = 0;
    int most_commanders = 0;
    int commander_range = 0;
    int commander_percent = 0;
    int rival_percent = 0;
};

struct NeutralRules {
    struct Entry {
        int from_level = 1;
        BuildingKind kind = BuildingKind::Capital;
        Coord corner;
    };

    int side = 1;
    int top_level = 1;
    int marines_per_level = 0;
    std::vector<Entry> buildings;
};

struct QuestRules {
    Seconds seconds = 0;
    Resources reward;
    int xp = 0;
    int drop_percent = 0;
    int drop_percent_per_tier = 0;
    int xp_per_level = 1;
    int top_player_level = 1;
    int housing_per_player_level = 0;

    int player_level(Amount experience) const;
    int extra_housing(Amount experience) const {
        return housing_per_player_level * (player_level(experience) - 1);
    }
};

struct Rules {
    BaseRules base;
    std::array<Growth, kMaxLevel + 1> growth;
    EnumMap<kBuildings, BuildingRules> buildings;
    EnumMap<kUnits, UnitRules> units;
    EnumMap<kTechs, TechRules> techs;
    CombatRules combat;
    NeutralRules neutral;
    QuestRules quests;

    // Cost and time are those of the one step that reaches the level.
    Resources cost(BuildingKind kind, int level) const {
        return buildings[kind].cost * growth[level].amount;
    }
    Seconds build_time(BuildingKind kind, int level) const {
        return buildings[kind].seconds * growth[level].time;
    }
    Amount health(BuildingKind kind, int level) const {
        return buildings[kind].health * growth[level].health;
    }
    Resources output(BuildingKind kind, int level) const {
        return buildings[kind].output * growth[level].amount;
    }
    Resources storage(BuildingKind kind, int level) const {
        return buildings[kind].storage * growth[level].amount;
    }

    Resources research_cost(Tech tech, int rank) const { return techs[tech].cost * squared(rank); }
    Resources expansion_cost(int level) const { return base.cost * squared(level - 1); }
    int effect(Tech tech, const Ranks& ranks) const { return techs[tech].effect * ranks[tech]; }

    // How many of a kind a base may have, if limits are on.
    int limit(BuildingKind kind, int capital_level) const {
        return buildings[kind].limit +
               buildings[kind].limit_percent_per_level * capital_level / kPercent;
    }

    Rect footprint(BuildingKind kind, Coord corner, bool rotated) const;
    int housing(const Army& army) const;
    Resources price(const Army& army) const;

    // As many of the units as fit in `room` housing, taken in the order of kUnits.
    Army units_that_fit(const Army& army, int room) const;
};

// Both fail on a value that is out of range or of the wrong type.
Rules read_rules(JsonView rules);
Resources read_resources(JsonView amounts);

}  // namespace tw::nodeworld
