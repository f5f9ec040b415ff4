// One round of a battle: two to four bombers, until one side is left or meets the goal.
#pragma once

#include "games/bomber/rules/battle_rules.hpp"
#include "games/bomber/rules/pressure.hpp"

namespace tw::bomber {

enum class BattleEnd : std::uint8_t { NotYet, LastStanding, AllDead, Goal, Time };

constexpr NameTable<BattleEnd, 5> kBattleEnds = {{{"unfinished", BattleEnd::NotYet},
                                                  {"last-standing", BattleEnd::LastStanding},
                                                  {"all-dead", BattleEnd::AllDead},
                                                  {"goal", BattleEnd::Goal},
                                                  {"time", BattleEnd::Time}}};

// What chance decides in a round whose arena is already dealt.
struct Luck {
    Seed diseases = 0;
    Mirroring spiral;
};

class Battle {
public:
    // Fails if the arena or the teams do not suit that many bombers.
    Battle(Arena arena, const BattleRules& rules, int bomber_count, Luck luck = {},
           Chronicle chronicle = {});

    void step(const Intents& intents) {
        if (round_.step(intents) || round_.now() == next_appointment_) {
            judge();
        }
    }

    void withdraw(int seat);

    bool finished() const { return end_ != BattleEnd::NotYet; }
    BattleEnd end() const { return end_; }

    // 1, plus the bombers whose side met the goal or lived longer.
    int rank(int seat) const;

    std::span<const Spot> goals() const { return goals_; }  // Of a race.
    const Round& round() const { return round_; }
    const BombField& field() const { return round_.field(); }
    std::span<const Bomber> bombers() const { return round_.bombers(); }

    void archive(Archive& archive);

private:
    void judge();
    void drop_pressure_block();
    void make_appointment();
    bool meets_goal(int seat) const;

    Arena arena_;
    Round round_;
    Tick length_;
    PressureRules pressure_;
    Goal goal_;
    std::vector<Spot> goals_;
    std::vector<Spot> spiral_;
    int dropped_ = 0;
    Tick next_appointment_ = 0;  // The next pressure block, or the end of the round.
    BattleEnd end_ = BattleEnd::NotYet;
};

}  // namespace tw::bomber
