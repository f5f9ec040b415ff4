// The orders that a player could give now, each with the score that the search bot gives it.
#pragma once

#include "games/hypersonic/rules/state.hpp"

namespace tw::hypersonic {

// Scores are measured in boxes. kBoxScore is that of one box that is destroyed at once.
using Score = int;
constexpr Score kBoxScore = 10'000;

struct RootMove {
    Order order;
    Score score = 0;
};

// At most a step each way or none, with a bomb or without.
constexpr int kMaxRootMoves = 2 * (kDirections.size() + 1);

class RootMoves {
public:
    // Lists every different order of a player, with a score of 0.
    RootMoves(const State& state, int seat) {
        state.steps_of(seat).for_each([&](Spot step) {
            slots_[count_++] = {{step, false}};
            if (state.can_drop(seat)) {
                slots_[count_++] = {{step, true}};
            }
        });
    }

    int size() const { return count_; }
    RootMove* begin() { return slots_.data(); }
    RootMove* end() { return begin() + count_; }
    const RootMove* begin() const { return slots_.data(); }
    const RootMove* end() const { return begin() + count_; }
    const RootMove& operator[](int index) const { return slots_[index]; }

private:
    std::array<RootMove, kMaxRootMoves> slots_;
    int count_ = 0;
};

}  // namespace tw::hypersonic
