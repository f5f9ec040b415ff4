// One attack on one base. It draws no random numbers: the same orders give the same siege.
//
// By the rules everybody has a turn in every tick, defenders first, and mostly waits. Here each is
// filed under the tick in which its wait ends, and a defender with nothing in range sleeps until
// an attacker steps into it.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "games/nodeworld/base/base.hpp"
#include "games/nodeworld/siege/crowd.hpp"
#include "games/nodeworld/siege/deployment.hpp"
#include "games/nodeworld/siege/routes.hpp"
#include "json/archive.hpp"

namespace tw::nodeworld {

// In hundredths of a point.
using Health = std::int64_t;

enum class SiegeEnd : std::uint8_t { Undecided, Captured, Repelled, Retreat, Time };

inline constexpr NameTable<SiegeEnd, 5> kSiegeEnds = {{{"undecided", SiegeEnd::Undecided},
                                                       {"captured", SiegeEnd::Captured},
                                                       {"repelled", SiegeEnd::Repelled},
                                                       {"retreat", SiegeEnd::Retreat},
                                                       {"time", SiegeEnd::Time}}};

// What research and rivalry add for one side, in percent.
struct Bonuses {
    int unit_damage = 0;
    int unit_health = 0;
    int turret_damage = 0;
    int wall_health = 0;
};

Bonuses attack_bonuses(const Rules& rules, const Ranks& ranks, bool against_rival);
Bonuses defence_bonuses(const Rules& rules, const Ranks& ranks);

struct Odds {
    Bonuses attack;
    Bonuses defence;
};

constexpr int kNobody = -1;

// A building, or after those a guard.
struct Defender {
    Footprint ground;
    Health health = 0;
    Health full_health = 0;
    Tick due = 0;
    std::optional<BuildingKind> building;
    const UnitRules* unit = nullptr;
    Weapon weapon;  // With its damage in hundredths.
    int shots = 1;
    std::optional<int> wall;  // The one that shielded it when last asked, or kNobody.

    bool alive() const { return health > 0; }
};

struct Attacker {
    Spot spot;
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
    Siege(const Rules& rules, const Base& base, const Odds& odds, int most_attackers);

    // The deployment must have passed its check, and stay within `most_attackers`.
    void deploy(Deployment deployment);

    // No more will be deployed, so the attack has failed once all are dead.
    void close() { closed_ = true; }

    void retreat_at(Tick tick);
    void run_until(Tick tick);

    Tick now() const { return now_; }
    SiegeEnd end() const { return end_; }
    bool finished() const { return end_ != SiegeEnd::Undecided; }
    bool closed() const { return closed_; }

    // In the order of the base's buildings and then its guards.
    std::span<const Defender> defenders() const { return defenders_; }
    const Defender& capital() const { return defenders_[capital_]; }

    // In the order of their landing.
    std::span<const Attacker> attackers() const { return attackers_; }
    Health full_health(UnitKind unit) const;

    // The units on the field, dead or alive, and those that are due.
    Army committed() const;
    Army lost() const;

    void archive(Archive& archive);

private:
    static constexpr Tick kAsleep = -1;

    // The last choice of a target made on a tile, which holds for the like until a defender falls.
    struct Choice {
        int falls = -1;
        int target = kNobody;
        UnitKind unit = UnitKind::Marine;
        Priorities priorities{};
    };

    void add_building(const Building& building, const Bonuses& bonuses);
    void add_guard(const Guard& guard, const Bonuses& bonuses);
    void index_fighters();
    void index_defender(int index);
    void index_attacker(int index);
    void resume(const Json& pending);

    // A fighter is a defender's index, or their count plus an attacker's.
    void file(int fighter, Tick due) { agenda_.insert(due & agenda_mask_, fighter); }
    void play_tick();
    void land(const Deployment& deployment);
    void judge();

    void defend(int index);
    void wound(int attacker, int damage);
    void arrive(int attacker, Tick noticed_at);

    void attack(int index);
    int choose_target(const Attacker& attacker);
    int best_target(const Attacker& attacker, Priority priority) const;
    int damage_of(int attacker) const;
    void strike(int index, Health damage);
    int shielding_wall(Defender& building);
    void hurt(int index, Health damage);
    Health through_armour(Health damage, const UnitRules& unit) const;

    const Rules& rules_;
    Bonuses attack_;
    int side_;
    int most_attackers_;
    Field field_;

    Tick now_ = 0;
    SiegeEnd end_ = SiegeEnd::Undecided;
    bool closed_ = false;
    Tick retreat_ = kNoRetreat;
    std::vector<Deployment> pending_;  // In order of time.
    std::vector<Defender> defenders_;
    std::vector<Attacker> attackers_;

    // The rest follows from the above.
    int agenda_mask_;
    NumberSets agenda_;  // Fighters, by the low bits of the tick of their next turn.
    Crowd crowd_;
    Routes routes_;
    std::vector<std::int16_t> occupants_;  // The building on each tile.
    std::vector<Choice> choices_;
    std::vector<int> sleepers_;
    std::vector<int> walls_;
    std::vector<int> targets_;  // The living defenders other than walls.
    std::vector<int> commanders_;
    int capital_ = 0;
    int turrets_ = 0;
    int falls_ = 0;
    int living_ = 0;
};

}  // namespace tw::nodeworld
