// One attack on one base. It draws no random numbers: the same orders give the same siege.
//
// By the rules everybody has a turn in every tick, defenders first, and mostly waits. Here each is
// scheduled for the tick in which its wait ends, and a defender with nothing in range sleeps until
// an attacker steps into it.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "games/nodeworld/base/base.hpp"
#include "games/nodeworld/siege/attacker_index.hpp"
#include "games/nodeworld/siege/deployment.hpp"
#include "games/nodeworld/siege/route_finder.hpp"
#include "json/archive.hpp"

namespace tw::nodeworld {

// Health and damage are counted in hundredths of a point.
using Health = std::int64_t;

enum class SiegeEnd : std::uint8_t { Undecided, Captured, Repelled, Retreat, Time };

inline constexpr auto kSiegeEnds = enum_names(
    SiegeEnd::Undecided, SiegeEnd::Time, {"undecided", "captured", "repelled", "retreat", "time"});

// What research and rivalry add for one side, in percent.
struct Bonuses {
    int unit_damage = 0;
    int unit_health = 0;
    int turret_damage = 0;
    int wall_health = 0;
};

Bonuses attack_bonuses(const Rules& rules, const Ranks& ranks, bool against_rival);
Bonuses defence_bonuses(const Rules& rules, const Ranks& ranks);

struct SiegeBonuses {
    Bonuses attack;
    Bonuses defence;
};

constexpr int kNobody = -1;

// A building or a guard. `due` is the tick of its next turn, here and in Attacker.
struct Defender {
    Rect footprint;
    Health health = 0;
    Health full_health = 0;
    Tick due = 0;
    std::optional<BuildingKind> building;
    const UnitRules* unit = nullptr;
    Weapon weapon;  // Its damage includes the bonuses.
    int shots = 1;
    std::optional<int> wall;  // The wall that shields it, or kNobody. This is a cache.

    bool alive() const { return health > 0; }
};

struct Attacker {
    Coord position;
    Health health = 0;
    Tick due = 0;
    int target = kNobody;
    UnitKind unit = UnitKind::Marine;
    Priorities priorities{};

    bool alive() const { return health > 0; }
};

class Siege {
public:
    // The base must have passed check_base, and `rules` must outlive the siege.
    Siege(const Rules& rules, const Base& base, const SiegeBonuses& bonuses, int max_attackers);

    // The deployment must have passed its check, and stay within `max_attackers`.
    void deploy(Deployment deployment);

    // Declares that no more will be deployed, so that the attack has failed once all are dead.
    void close() { closed_ = true; }

    void retreat_at(Tick tick);
    // Plays until now() is `tick` or the siege has ended.
    void run_until(Tick tick);

    Tick now() const { return now_; }
    SiegeEnd end() const { return end_; }
    bool finished() const { return end_ != SiegeEnd::Undecided; }
    bool closed() const { return closed_; }

    // The base's buildings and then its guards, in the base's order. The dead stay in the list.
    std::span<const Defender> defenders() const { return defenders_; }
    const Defender& capital() const { return defenders_[capital_]; }

    // The attackers in the order in which they landed. The dead stay in the list.
    std::span<const Attacker> attackers() const { return attackers_; }
    Health full_health(UnitKind unit) const;

    // The units on the field, dead or alive, and those that are due.
    Army committed() const;
    Army lost() const;

    void archive(Archive& archive);

private:
    static constexpr Tick kAsleep = -1;

    // The last choice of a target made on a tile, which holds for the same unit and priorities
    // until a defender falls.
    struct CachedTarget {
        int defender_deaths = -1;
        int target = kNobody;
        UnitKind unit = UnitKind::Marine;
        Priorities priorities{};
    };

    void add_building(const Building& building, const Bonuses& bonuses);
    void add_guard(const Guard& guard, const Bonuses& bonuses);
    void index_fighters();
    void index_defender(int index);
    void index_attacker(int index);
    void rebuild_after_load(const Json& pending);

    // A fighter is a defender's index, or their count plus an attacker's.
    void schedule_turn(int fighter, Tick due) { schedule_.insert(due & schedule_mask_, fighter); }
    void play_tick();
    void land(const Deployment& deployment);
    void check_for_end();

    void play_defender(int index);
    void damage_attacker(int attacker, int damage);
    void enter_tile(int attacker, Tick noticed_at);

    void play_attacker(int index);
    int choose_target(const Attacker& attacker);
    int best_target(const Attacker& attacker, Priority priority) const;
    int damage_of(int attacker) const;
    void hit_defender(int index, Health damage);
    int shielding_wall(Defender& building);
    void damage_defender(int index, Health damage);
    Health after_armour(Health damage, const UnitRules& unit) const;

    const Rules& rules_;
    Bonuses attack_;
    Rect bounds_;  // The base and its outskirts.
    int max_attackers_;
    PlaneLayout field_;

    Tick now_ = 0;
    SiegeEnd end_ = SiegeEnd::Undecided;
    bool closed_ = false;
    Tick retreat_ = kNoRetreat;
    std::vector<Deployment> pending_;  // In order of time.
    std::vector<Defender> defenders_;
    std::vector<Attacker> attackers_;

    // The members below are derived from those above, and are rebuilt after a load.
    int schedule_mask_;
    NumberSets schedule_;  // Fighters, by the low bits of the tick of their next turn.
    AttackerIndex attacker_index_;
    RouteFinder routes_;
    std::vector<std::int16_t> occupants_;  // The building on each tile.
    std::vector<CachedTarget> cached_targets_;
    std::vector<int> sleepers_;
    std::vector<int> walls_;
    std::vector<int> targets_;  // The living defenders other than walls.
    std::vector<int> commanders_;
    int capital_ = 0;
    int turrets_ = 0;
    int defender_deaths_ = 0;
    int living_attackers_ = 0;
};

}  // namespace tw::nodeworld
