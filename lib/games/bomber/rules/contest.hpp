// A whole battle: the best of N rounds on one arena.
#pragma once

#include "games/bomber/rules/battle.hpp"

namespace tw::bomber {

// Seats count from 0, and every member that takes one fails if there is no such seat.
class Contest {
public:
    // Each round draws its soft blocks and items from `seed`. Fails as Battle does. What `watchers`
    // points to must outlive the contest.
    Contest(Arena arena, BattleRules rules, int bomber_count, Seed seed, Watchers watchers = {});

    // Plays one tick of an unfinished contest, or up to `most_ticks` as Round::step does. Returns
    // true if that began another round.
    bool step(const Intents& intents, Tick most_ticks = 1) {
        battle_.step(intents, most_ticks);
        return battle_.finished() && finish_round();
    }

    // Takes the seat out for good. Returns true if that began another round.
    bool withdraw(int seat);

    // Starts again with another seed, and on another arena of the same size if one is given.
    void restart(Seed seed, std::optional<Arena> arena = {});

    // Goes on from the middle of a round, as Battle::resume does. That round is the last one, and
    // `tick` is what ticks() then returns.
    void resume(int round_number, std::int64_t tick, BombField field, std::vector<Bomber> bombers);

    // Makes a copy of a contest report to nobody.
    void drop_watchers();

    bool finished() const { return battle_.finished(); }
    std::int64_t ticks() const { return earlier_ticks_ + battle_.round().now(); }

    // Returns 1 plus the number of bombers with more wins, or as many and a lower sum of ranks.
    int rank(int seat) const;

    int wins(int seat) const { return totals_of(seat).wins; }
    Record record(int seat) const;  // Summed over all rounds so far.

    const BattleRules& rules() const { return *rules_; }
    int round_number() const { return round_number_; }  // From 0.
    const Battle& battle() const { return battle_; }    // The round under way, or the last.
    const Round& round() const { return battle_.round(); }

    // Saves or hashes the contest, or loads it into one that was constructed alike.
    void archive(Archive& archive);

private:
    struct SeatTotals {
        int wins = 0;
        int ranks = 0;
        bool withdrawn = false;
        Record record;  // Of the earlier rounds.
    };

    const SeatTotals& totals_of(int seat) const {
        round().check_seat(seat);
        return totals_[seat];
    }
    Battle new_battle() const;
    bool finish_round();
    void score_round();
    bool is_decided() const;

    // Copies of the contest share these two.
    std::shared_ptr<const Arena> arena_;
    std::shared_ptr<const BattleRules> rules_;

    Seed seed_;
    Watchers watchers_;
    std::vector<SeatTotals> totals_;
    int round_number_ = 0;
    std::int64_t earlier_ticks_ = 0;
    Battle battle_;
};

}  // namespace tw::bomber
