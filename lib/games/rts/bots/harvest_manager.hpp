// The part of a bot that keeps workers harvesting, and divides them between wood and Virelium.
#pragma once

#include "games/rts/bots/controller.hpp"
#include "games/rts/bots/turn_summary.hpp"

namespace tw::rts {

constexpr PerResource<OrderType> kHarvestOrders = {{OrderType::Cut, OrderType::Mine}};

// How many workers should mine, while there are both trees and deposits.
struct MinerQuota {
    int count = 0;
    bool is_strict = false;  // Miners beyond the count are recalled even from beside a deposit.
};

class HarvestManager {
public:
    // Sends spare workers to harvest. Call it after all else that takes workers in this turn.
    void assign_workers(const SeatView& view, const TurnSummary& summary, MinerQuota quota,
                        Orders& orders);

    // Whether it has lately found none of the resource to harvest.
    bool lacks(const SeatView& view, Resource resource) const {
        return exhausted_until_[resource] > view.now();
    }

    void archive(Archive& archive);

private:
    PerResource<std::vector<Id>> choose_harvesters(const SeatView& view, const TurnSummary& summary,
                                                   MinerQuota quota) const;

    PerResource<Time> exhausted_until_{};
};

}  // namespace tw::rts
