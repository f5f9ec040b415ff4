// A whole battle: the best of N rounds on one arena.
#pragma once

#include "games/bomber/rules/battle.hpp"

namespace tw::bomber {

class Contest {
public:
    Contest(Arena arena, BattleRules rules, int bomber_count, Seed seed, Watchers watchers = {});

    // True if another round has begun.
    bool step(const Intents& intents) {
        battle_.step(intents);
        return battle_.finished() && close_round();
    }

    bool withdraw(int seat);

    bool finished() const { return battle_.finished(); }
    std::int64_t ticks() const { return earlier_ticks_ + battle_.round().now(); }

    // 1, plus the bombers who won more rounds, or as many with better ranks in all.
    int rank(int seat) const;

    int wins(int seat) const { return tallies_[seat].wins; }
    Record record(int seat) const;

    const BattleRules& rules() const { return rules_; }
    int round_number() const { return round_number_; }  // From 0.
    const Battle& battle() const { return battle_; }
    const Round& round() const { return battle_.round(); }

    void archive(Archive& archive);

private:
    struct Tally {
        int wins = 0;
        int ranks = 0;
        bool withdrawn = false;
        Record record;  // Of the earlier rounds.
    };

    Battle new_battle() const;
    bool close_round();
    void count_round();
    bool is_decided() const;

    Arena arena_;
    BattleRules rules_;
    Seed seed_;
    Watchers watchers_;
    std::vector<Tally> tallies_;
    int round_number_ = 0;
    std::int64_t earlier_ticks_ = 0;
    Battle battle_;
};

}  // namespace tw::bomber
