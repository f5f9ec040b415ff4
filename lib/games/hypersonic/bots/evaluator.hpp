// Scores boxes and items for one player, by the turn in which it gets them. Sooner is better, and
// so is just before a rival would. What a rival will already have taken scores little.
#pragma once

#include "games/hypersonic/bots/forecast.hpp"
#include "games/hypersonic/bots/root_moves.hpp"

namespace tw::hypersonic {

// The most turns that a plan covers.
constexpr int kMaxPlanTurns = 32;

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

class Evaluator {
public:
    void set(const State& state, const Claims& rivals);

    Score box(Spot spot, int turn) const { return boxes_[spot][turn]; }

    // What it costs that a rival is credited with a box.
    Score rival_box(int turn) const { return rival_boxes_[turn]; }

    Score item(Spot spot, int turn, Kit kit) const;

    // The cost of having one bomb on the board for a turn, and so not in hand.
    Score bomb_cost(int turn) const { return bomb_costs_[turn]; }

    Kit with_item(Kit kit, Spot spot) const {
        ++(range_items_.contains(spot) ? kit.range : kit.capacity);
        return kit;
    }

private:
    using ByTurn = std::array<Score, kMaxPlanTurns + kFuse + 2>;

    // Beyond this, more bombs or more range are all worth the same little.
    static constexpr int kAmpleKit = 12;
    using ByAmount = std::array<int, kAmpleKit + 1>;

    BySpot<ByTurn> boxes_{};
    BySpot<ByTurn> items_{};
    ByTurn rival_boxes_{};
    ByTurn bomb_costs_{};
    ByAmount another_bomb_{};  // In thousandths of a box.
    ByAmount more_range_{};
    SpotSet range_items_;
};

}  // namespace tw::hypersonic
