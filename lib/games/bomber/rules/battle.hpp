// One round of a battle: two to four bombers, until one side is left or meets the goal.
#pragma once

#include <memory>

#include "games/bomber/rules/battle_rules.hpp"
#include "games/bomber/rules/pressure.hpp"

namespace tw::bomber {

enum class BattleEnd : std::uint8_t { NotYet, LastStanding, AllDead, Goal, Time };

constexpr auto kBattleEnds =
    enum_names(BattleEnd::NotYet, BattleEnd::Time,
               {"unfinished", "last-standing", "all-dead", "goal", "time"});

// What chance decides during a round: the skulls' diseases and the path of the pressure blocks.
struct Luck {
    Seed diseases = 0;
    Mirroring spiral;
};

// Seats count from 0, and every member that takes one fails if there is no such seat.
class Battle {
public:
    // Plays on the arena just as it is given. Fails unless it and the teams suit that many bombers.
    Battle(Arena arena, const BattleRules& rules, int bomber_count, Luck luck = {},
           Recorder recorder = {});

    // Plays one tick, or up to `most_ticks` as Round::step does, with an intent for each seat. Stop
    // calling it once the battle is finished.
    void step(const Intents& intents, Tick most_ticks = 1) {
        const bool has_goal = goal_.is_met != nullptr;
        const bool changed = round_.step(
            intents, has_goal ? 1 : std::min(most_ticks, next_deadline_ - round_.now()));
        if ((has_goal && changed) || round_.has_just_lost_a_bomber() ||
            round_.now() == next_deadline_) {
            update_end();
        }
    }

    void withdraw(int seat);  // Kills the seat's bomber as a forfeit.

    // Goes on from that field and those bombers, in place of its own. The pressure blocks take a
    // path that agrees with those that have fallen.
    void resume(BombField field, std::vector<Bomber> bombers);

    void drop_watchers() { round_.drop_watchers(); }

    bool finished() const { return end_ != BattleEnd::NotYet; }
    BattleEnd end() const { return end_; }

    // Returns 1 plus the number of bombers whose team has met the goal or lived longer so far.
    int rank(int seat) const;

    std::span<const Spot> goals() const { return goals_; }  // Empty unless it is a race.
    const Round& round() const { return round_; }
    const BombField& field() const { return round_.field(); }
    std::span<const Bomber> bombers() const { return round_.bombers(); }

    // Saves or hashes the battle, or loads it into one that was constructed alike.
    void archive(Archive& archive);

private:
    void update_end();
    void drop_pressure_block();
    void schedule_next_block();
    bool has_followed(std::span<const Spot> spiral) const;
    void infer_spiral();
    bool meets_goal(int seat) const;

    std::shared_ptr<const Arena> arena_;  // Copies of the battle share it.
    Round round_;
    Tick length_;
    PressureRules pressure_;
    Goal goal_;
    std::vector<Spot> goals_;
    std::vector<Spot> spiral_;
    int dropped_ = 0;
    Tick next_deadline_ = 0;  // The next pressure block, or the end of the round.
    BattleEnd end_ = BattleEnd::NotYet;
};

}  // namespace tw::bomber
