// Finds the first steps after which a bomber can survive the coming flames, and the worst that
// monsters could do in the next few steps. It works backwards from the last flame.
#pragma once

#include "games/bomber/bots/controller.hpp"

namespace tw::bomber {

// A flag for each Direction; None is waiting.
using MoveSet = std::array<bool, kDirections.size() + 1>;

class SafeMoveSearch {
public:
    // The most steps for which monsters are reckoned with.
    static constexpr int kMaxLookahead = 8;

    explicit SafeMoveSearch(const BitGrid& grid);

    // Call this before the others. `new_bomb` is one that `danger` supposes, or kNowhere.
    void prepare(const View& view, int seat, const DangerMap& danger, Awareness awareness,
                 Spot new_bomb);

    // Returns the moves that are safe if monsters do their worst for `lookahead` steps.
    MoveSet safe_moves(int lookahead);

    // For each move, the steps that it leaves to a tile which no flame or near monster will reach.
    std::array<int, kDirections.size() + 1> steps_to_shelter();

    // Where monsters may be by the end of that step, from 1.
    const Bitboard& monster_reach(int step) const { return monster_reach_[step - 1]; }

private:
    static constexpr int kMaxSteps = 24;

    void add_monster(const View& view, const Monster& monster, Spot new_bomb, int speed);

    BitGrid grid_;
    Spot origin_ = 0;
    int steps_ = 0;
    Bitboard walkable_;
    Bitboard threatened_;                  // By any flame to come.
    std::vector<Bitboard> deadly_;         // During each step; the last is for all time after.
    std::vector<Bitboard> monster_reach_;  // By the end of each step.
    Bitboard reach_;
    Bitboard passable_;
};

}  // namespace tw::bomber
