// The bot `expert`, which builds new bases by distant wood, raids workers and picks its fights.
#pragma once

#include "games/rts/bots/digger.hpp"
#include "games/rts/bots/expert/commander.hpp"
#include "games/rts/bots/expert/growth_manager.hpp"
#include "games/rts/bots/harvest_manager.hpp"
#include "games/rts/bots/scout.hpp"

namespace tw::rts {

class ExpertBot final : public Controller {
public:
    explicit ExpertBot(const ExpertProfile& profile)
        : profile_(profile), growth_(profile), commander_(profile) {}

    void think(const SeatView& view, Orders& orders) override;
    void archive(Archive& archive, const PlaneLayout& layout) override;

private:
    void look_for_sources(const SeatView& view, Orders& orders);

    ExpertProfile profile_;
    TurnSummary summary_;
    EnemyMemory memory_;
    GrowthManager growth_;
    HarvestManager harvest_;
    Commander commander_;
    Explorer explorer_;
    Scout scout_;
    Digger digger_;
};

}  // namespace tw::rts
