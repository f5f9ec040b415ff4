// A square of ground with buildings on it: a player's home, a node's fort, or a neutral base.
#pragma once

#include <optional>
#include <vector>

#include "games/nodeworld/base/refusal.hpp"
#include "games/nodeworld/base/rules.hpp"

namespace tw::nodeworld {

struct Building {
    BuildingKind kind = BuildingKind::Capital;
    Footprint ground;
    int level = 1;  // Raised as soon as an upgrade begins.
    Seconds ready_at = 0;
    Seconds harvested_at = 0;
    Seconds busy_until = 0;  // With training or research.

    // The level that counts for housing, training, research and combat. At 0 it is absent.
    int standing_level(Seconds now) const { return ready_at > now ? level - 1 : level; }

    // At a lower level, or at the same one and finished sooner.
    bool is_behind(const Building& other, Seconds now) const {
        return std::pair(level, std::max(ready_at, now)) <
               std::pair(other.level, std::max(other.ready_at, now));
    }

    bool can_train(const UnitRules& unit, Seconds now) const {
        return kind == unit.trainer() && standing_level(now) >= unit.level;
    }
    // Whether its weapon, if it has one, can hit such a unit there.
    bool covers(Spot spot, bool flying, const Rules& rules) const {
        const Weapon& weapon = rules.buildings[kind].weapon;
        return can_hit(weapon.hits, flying) &&
               ground.distance_squared_to(spot) <= squared(weapon.range);
    }

    bool operator==(const Building&) const = default;
};

// A defending unit at its post.
struct Guard {
    UnitKind unit = UnitKind::Marine;
    Spot post;

    bool operator==(const Guard&) const = default;
};

struct Base {
    int side = 0;
    std::vector<Building> buildings;
    std::vector<Guard> guards;

    // Null if there is none.
    const Building* building_at(Spot spot) const;
    const Building* find(BuildingKind kind) const;

    // The building to upgrade next: the lowest of its kind, a finished one if possible.
    const Building* lowest(BuildingKind kind, Seconds now) const;

    int count(BuildingKind kind) const;

    // 0 without a capital.
    int capital_level(Seconds now) const;

    // The base as an attacker would find it, with no work in progress.
    Base standing(Seconds now) const;

    // Refuses ground that is taken or off the base.
    Verdict check_ground(const Footprint& ground) const;

    // Refuses a building that is unfinished, or would pass the capital or the top level.
    Verdict check_upgrade(const Building& building, int top_level, Seconds now) const;

    bool operator==(const Base&) const = default;
};

// Which tiles of a base are built on.
class Occupancy {
public:
    explicit Occupancy(const Base& base);

    // Ground off the base is not free.
    bool is_free(const Footprint& ground) const {
        if (std::min(ground.first.x, ground.first.y) < 0 ||
            std::max(ground.last.x, ground.last.y) >= side_) {
            return false;
        }
        std::uint64_t taken = 0;
        for (int y = ground.first.y; y <= ground.last.y; ++y) {
            taken |= rows_[y];
        }
        return (taken & columns_of(ground)) == 0;
    }

private:
    static std::uint64_t columns_of(const Footprint& ground) {
        return ((std::uint64_t{1} << ground.width()) - 1) << ground.first.x;
    }

    int side_;
    std::array<std::uint64_t, kLongestSide> rows_{};
};

// Fails unless the base can be besieged: it has one capital, which nothing outranks, and all that
// is on it has ground of its own.
void check_base(const Base& base);

// Posts the units round the capital, in place of any others.
void post_guards(Base& base, const Army& garrison, const Rules& rules);

Army neutral_garrison(const Rules& rules, int level);

// Without its garrison.
Base neutral_base(const Rules& rules, int level);

Base guarded_neutral_base(const Rules& rules, int level);

}  // namespace tw::nodeworld
