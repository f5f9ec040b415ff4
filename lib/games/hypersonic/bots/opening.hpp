// An order that the search bot could give now, and what it thinks of it.
#pragma once

#include "games/hypersonic/rules/state.hpp"

namespace tw::hypersonic {

// Everything is measured in boxes, and this is one that is destroyed at once.
using Worth = int;
constexpr Worth kBox = 10'000;

struct Opening {
    Order order;
    Worth worth = 0;
};

// At most a step each way or none, with a bomb or without.
constexpr int kMostOpenings = 2 * (kDirections.size() + 1);

class Openings {
public:
    // Every different order of a player, at no worth.
    Openings(const State& state, int seat) {
        const Tiles here = Tiles::of(state.players[seat].spot);
        state.field.ground.steps_from(here).for_each([&](Spot step) {
            slots_[count_++] = {{step, false}};
            if (state.can_drop(seat)) {
                slots_[count_++] = {{step, true}};
            }
        });
    }

    int size() const { return count_; }
    Opening* begin() { return slots_.data(); }
    Opening* end() { return begin() + count_; }
    const Opening* begin() const { return slots_.data(); }
    const Opening* end() const { return begin() + count_; }
    const Opening& operator[](int index) const { return slots_[index]; }

private:
    std::array<Opening, kMostOpenings> slots_;
    int count_ = 0;
};

}  // namespace tw::hypersonic
