// A rollout plays a snapshot of a round on by the real rules, with a BattleBot in every seat, to
// see what may come of one decision.
#pragma once

#include <deque>

#include "games/bomber/bots/battle_bot.hpp"

namespace tw::bomber {

// How one rollout ended for the seat.
struct RolloutResult {
    Tick died_after = kNever;
    int kills = 0;  // Opponents who died, less teammates.
    int race = 0;   // 1 if its side reached a goal first, and -1 if another did.
    int items = 0;
    bool infected = false;
};

// What differs between the rollouts of one decision.
struct RolloutVariant {
    Seed seed = 0;
    bool enemies_bomb = false;  // Every enemy places a bomb at once, whatever the risk.
};

class Rollout {
public:
    // `round` must outlive it. The seat plays with `profile`, and the others at full aggression.
    Rollout(const Round& round, int seat, const Profile& profile);

    // Makes a copy take its snapshots of the copy of its round.
    void set_round(const Round& round) { real_ = &round; }

    // Takes the snapshot that the next calls of play() start from.
    void take_snapshot(std::span<const Spot> goals);

    RolloutResult play(Decision first, RolloutVariant variant);

private:
    struct SimulatedSeat {
        BattleBot bot;
        Tick held_until = 0;
    };

    void start_bots(Decision first, RolloutVariant variant);
    Tick ticks_held(Tick end) const;
    void poll_bots();
    bool is_on_a_goal(const Bomber& bomber) const;
    bool is_over() const;
    RolloutResult result() const;

    const Round* real_;
    int seat_;
    std::span<const Spot> goals_;
    Round snapshot_;
    DangerMap snapshot_danger_;

    Round round_;
    DangerMap danger_;
    std::deque<SimulatedSeat> seats_;
    Intents intents_;
};

}  // namespace tw::bomber
