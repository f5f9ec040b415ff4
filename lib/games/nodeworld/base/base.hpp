// A square of tiles with buildings on it: a player's base, that of a node, or a neutral one.
#pragma once

#include <cassert>
#include <optional>
#include <vector>

#include "games/nodeworld/base/refusal.hpp"
#include "games/nodeworld/base/rules.hpp"

namespace tw::nodeworld {

struct Building {
    BuildingKind kind = BuildingKind::Capital;
    Rect footprint;
    int level = 1;  // Raised as soon as an upgrade begins.
    Seconds ready_at = 0;
    Seconds harvested_at = 0;
    Seconds busy_until = 0;  // When its training or research ends.

    // The level that counts for housing, training, research and combat. At 0 it is absent.
    int effective_level(Seconds now) const { return ready_at > now ? level - 1 : level; }

    // Whether this is at a lower level, or at the same level and finished sooner.
    bool is_behind(const Building& other, Seconds now) const {
        return std::pair(level, std::max(ready_at, now)) <
               std::pair(other.level, std::max(other.ready_at, now));
    }

    bool can_train(const UnitRules& unit, Seconds now) const {
        return kind == unit.trainer() && effective_level(now) >= unit.level;
    }
    // Whether its weapon, if it has one, can hit such a unit there.
    bool covers(Coord position, bool flying, const Rules& rules) const {
        const Weapon& weapon = rules.buildings[kind].weapon;
        return can_hit(weapon.hits, flying) &&
               distance_squared(footprint, position) <= squared(weapon.range);
    }

    // Refuses a building that is training or researching.
    MaybeRefusal check_idle(Seconds now) const;

    bool operator==(const Building&) const = default;
};

// A defending unit at its post.
struct Guard {
    UnitKind unit = UnitKind::Marine;
    Coord post;

    bool operator==(const Guard&) const = default;
};

struct Base {
    int side = 0;
    std::vector<Building> buildings;
    std::vector<Guard> guards;

    // These return null if there is no such building.
    const Building* building_at(Coord position) const;
    const Building* find(BuildingKind kind) const;

    // The building to upgrade next: the lowest of its kind, a finished one if possible.
    const Building* lowest(BuildingKind kind, Seconds now) const;

    int count(BuildingKind kind) const;

    // `building` must be an element of `buildings`, not a copy.
    std::ptrdiff_t index_of(const Building& building) const {
        assert(&building >= buildings.data() && &building < buildings.data() + buildings.size());
        return &building - buildings.data();
    }
    Building& mutable_building(const Building& building) { return buildings[index_of(building)]; }

    // The capital's effective level, or 0 if there is no capital.
    int capital_level(Seconds now) const;

    // The base as an attacker would find it: each building at its effective level, with no timers.
    Base snapshot(Seconds now) const;

    // Refuses a footprint that overlaps a building or leaves the base.
    MaybeRefusal check_footprint(const Rect& footprint) const;

    // Refuses a building that is unfinished, or would pass the capital or the top level.
    MaybeRefusal check_upgrade(const Building& building, int top_level, Seconds now) const;

    bool operator==(const Base&) const = default;
};

// Which tiles of a base are built on.
class Occupancy {
public:
    explicit Occupancy(const Base& base);

    // A footprint that leaves the base is not free.
    bool is_free(const Rect& footprint) const {
        if (std::min(footprint.low.x, footprint.low.y) < 0 ||
            std::max(footprint.high.x, footprint.high.y) >= side_) {
            return false;
        }
        std::uint64_t taken = 0;
        for (int y = footprint.low.y; y <= footprint.high.y; ++y) {
            taken |= rows_[y];
        }
        return (taken & columns_of(footprint)) == 0;
    }

private:
    static std::uint64_t columns_of(const Rect& footprint) {
        return ((std::uint64_t{1} << footprint.width()) - 1) << footprint.low.x;
    }

    int side_;
    std::array<std::uint64_t, kMaxSide> rows_{};
};

// Fails unless the base can be besieged: it has one capital, which nothing outranks, and its
// buildings lie on it and do not overlap.
void check_base(const Base& base);

// Returns the base with `garrison` as its only guards, on the free tiles nearest to the capital.
Base with_guards(Base base, const Army& garrison, const Rules& rules);

// The defence of an unclaimed node or a quest: its units, its buildings, and the two together.
Army neutral_garrison(const Rules& rules, int level);
Base neutral_base(const Rules& rules, int level);
Base guarded_neutral_base(const Rules& rules, int level);

}  // namespace tw::nodeworld
