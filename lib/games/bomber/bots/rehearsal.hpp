// Plays a snapshot of a round on by the real rules, with a stand-in in every seat, to see what may
// come of one decision.
#pragma once

#include <deque>

#include "games/bomber/bots/battle_bot.hpp"

namespace tw::bomber {

// What a rehearsal brought one bomber.
struct Fortune {
    Tick died_after = kNever;
    int kills = 0;  // Opponents who died, less teammates.
    int race = 0;   // 1 if its side reached a goal first, and -1 if another did.
    int items = 0;
    bool infected = false;
};

// What may differ between the rehearsals of one decision.
struct Take {
    Seed seed = 0;
    bool foes_strike = false;  // Each places a bomb at once, if it has one, come what may.
};

class Rehearsal {
public:
    // The seat's own stand-in has `profile`, and the others are as fierce as that can be made.
    Rehearsal(const Round& round, int seat, const Profile& profile);

    // Takes the snapshot that the next rehearsals start from.
    void look(std::span<const Spot> goals);

    Fortune play(Decision first, Take take);

private:
    struct StandIn {
        BattleBot bot;
        Tick held_until = 0;
    };

    void cast(Decision first, Take take);
    void ask_stand_ins();
    bool is_on_a_goal(const Bomber& bomber) const;
    bool is_over() const;
    Fortune fortune() const;

    const Round& real_;
    int seat_;
    std::span<const Spot> goals_;
    Round snapshot_;
    DangerMap snapshot_danger_;

    Round round_;
    DangerMap danger_;
    std::deque<StandIn> stand_ins_;
    Intents intents_;
};

}  // namespace tw::bomber
