// The part of `expert` that spends: on workers, on soldiers, and on new bases where they pay.
#pragma once

#include "games/rts/bots/budget.hpp"
#include "games/rts/bots/expert/expert_profile.hpp"
#include "games/rts/bots/harvest_manager.hpp"

namespace tw::rts {

class GrowthManager {
public:
    explicit GrowthManager(const ExpertProfile& profile) : profile_(profile) {}

    // Now and then decides whether to save for a new base, and where it is to go.
    void plan(const SeatView& view, const TurnSummary& summary);

    // Orders units and buildings. `rival_army` is how many soldiers the enemy is known to have.
    void spend(const SeatView& view, TurnSummary& summary, int rival_army, Orders& orders);

    // Returns the miners that it takes to keep a little Virelium in hand, and no more.
    MinerQuota miner_quota(const SeatView& view, const TurnSummary& summary) const;

    // Whether it knows of too little wood, or of no good place for the base that it wants.
    bool needs_new_forest() const { return needs_new_forest_; }

    void archive(Archive& archive, const PlaneLayout& layout);

private:
    void arm(const SeatView& view, const TurnSummary& summary, Budget& budget) const;
    void grow(const SeatView& view, const TurnSummary& summary, Budget& budget) const;

    ExpertProfile profile_;
    BuildSite site_{BuildingKind::Base};
    bool is_expanding_ = false;  // It is saving for a base at site_.
    bool needs_new_forest_ = false;
    Time no_upgrade_until_ = 0;
};

}  // namespace tw::rts
