// The part of a bot that keeps workers harvesting, and spends what they bring.
#pragma once

#include "games/rts/bots/controller.hpp"
#include "games/rts/bots/profile.hpp"
#include "games/rts/bots/turn_summary.hpp"

namespace tw::rts {

class EconomyManager {
public:
    explicit EconomyManager(const BotProfile& profile) : profile_(profile) {}

    // Orders units and buildings. `rival_army` is how many soldiers the enemy is thought to have.
    void spend(const SeatView& view, TurnSummary& summary, int rival_army, Orders& orders);

    // Sends spare workers to harvest. Call it after all else that takes workers in this turn.
    void assign_workers(const SeatView& view, const TurnSummary& summary, Orders& orders);

    // Whether it has lately found none of the resource to harvest.
    bool lacks(const SeatView& view, Resource resource) const {
        return exhausted_until_[resource] > view.now();
    }

    void archive(Archive& archive);

private:
    int miners_wanted(const SeatView& view, const TurnSummary& summary) const;
    PerResource<std::vector<Id>> choose_harvesters(const SeatView& view,
                                                   const TurnSummary& summary) const;

    BotProfile profile_;
    PerResource<Time> exhausted_until_{};
    Time no_upgrade_until_ = 0;  // It tries no upgrade before this time.
};

}  // namespace tw::rts
