// A battle is a siege whose orders are all known beforehand, so that it is fought in one call.
#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "games/nodeworld/siege/siege.hpp"

namespace tw::nodeworld {

struct BattleReport {
    SiegeEnd end = SiegeEnd::Undecided;
    Tick ticks = 0;
    Army lost;
    Army guards_lost;
    std::vector<bool> destroyed;  // By index in Base::buildings.

    bool won() const { return end == SiegeEnd::Captured; }
};

// The base must have passed check_base, and each deployment its own check.
BattleReport fight(const Rules& rules, const Base& base, const SiegeBonuses& bonuses,
                   std::span<const Deployment> deployments, Tick retreat = kNoRetreat);

// A base with its garrison not yet posted.
struct Defence {
    Base base;
    Army garrison;
    Bonuses bonuses;
};

Defence neutral_defence(const Rules& rules, int level);

// Remembers battles by a fingerprint of all that decides them. In a season the same army meets the
// same defence again and again, and each attack follows its own trial.
class BattleCache {
public:
    explicit BattleCache(const Rules& rules) : rules_(rules) {}

    // Fights the battle unless it is remembered. The report is valid until the next call.
    const BattleReport& fight(const Defence& defence, const Bonuses& attack,
                              std::span<const Deployment> deployments, Tick retreat = kNoRetreat);

private:
    const Rules& rules_;
    std::unordered_map<std::uint64_t, BattleReport> reports_;
};

}  // namespace tw::nodeworld
