// The part of a bot that digs tunnels, where they shorten the way from home to the enemy.
#pragma once

#include "games/rts/bots/controller.hpp"
#include "games/rts/bots/turn_summary.hpp"

namespace tw::rts {

class Digger {
public:
    // Now and then sends a worker to dig a tunnel that saves `min_saving` steps, unless that is 0.
    void dig(const SeatView& view, TurnSummary& summary, int min_saving, Orders& orders);

    void archive(Archive& archive) { archive.number("next_survey_at", next_check_at_); }

private:
    Time next_check_at_ = 0;
};

}  // namespace tw::rts
