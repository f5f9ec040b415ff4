// What boxes and items are worth to one player, by the turn in which it gets them. Sooner is
// better; so is just before a rival would; and what a rival will have taken is worth little.
#pragma once

#include "games/hypersonic/bots/forecast.hpp"
#include "games/hypersonic/bots/opening.hpp"

namespace tw::hypersonic {

// The most turns that a plan covers.
constexpr int kLongestPlan = 32;

// The turns in which somebody is expected to destroy boxes and take items.
struct Claims {
    static constexpr std::uint8_t kNone = std::numeric_limits<std::uint8_t>::max();

    Claims() {
        boxes.fill(kNone);
        items.fill(kNone);
    }

    BySpot<std::uint8_t> boxes;
    BySpot<std::uint8_t> items;
};

// What items have made of a player.
struct Kit {
    int capacity = 0;
    int range = 0;
};

class Prices {
public:
    void set(const State& state, const Claims& rivals);

    Worth box(Spot spot, int turn) const { return boxes_[spot][turn]; }

    // What it costs that a rival is credited with a box.
    Worth rival_box(int turn) const { return rival_boxes_[turn]; }

    Worth item(Spot spot, int turn, Kit kit) const;

    // Of having one bomb on the board for a turn, and so not in hand.
    Worth rent(int turn) const { return rents_[turn]; }

    Kit with_item(Kit kit, Spot spot) const {
        ++(range_prizes_.contains(spot) ? kit.range : kit.capacity);
        return kit;
    }

private:
    using ByTurn = std::array<Worth, kLongestPlan + kFuse + 2>;

    // Beyond this, more bombs or more range are all worth the same little.
    static constexpr int kAmpleKit = 12;
    using ByAmount = std::array<int, kAmpleKit + 1>;

    BySpot<ByTurn> boxes_{};
    BySpot<ByTurn> items_{};
    ByTurn rival_boxes_{};
    ByTurn rents_{};
    ByAmount another_bomb_{};  // In thousandths of a box.
    ByAmount more_range_{};
    Tiles range_prizes_;
};

}  // namespace tw::hypersonic
