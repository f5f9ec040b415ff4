// The bot that plays every profile. It repairs by itself, and leaves the rest to its managers.
#pragma once

#include "games/rts/bots/army_manager.hpp"
#include "games/rts/bots/digger.hpp"
#include "games/rts/bots/economy_manager.hpp"
#include "games/rts/bots/harvest_manager.hpp"
#include "games/rts/bots/scout.hpp"

namespace tw::rts {

class StrategyBot final : public Controller {
public:
    // The profile's numbers are varied at random, so that no two matches run alike.
    StrategyBot(const BotProfile& profile, Random random);

    void think(const SeatView& view, Orders& orders) override;
    void archive(Archive& archive, const PlaneLayout& layout) override;

private:
    void estimate_rivals(const SeatView& view);
    std::optional<Coord> scouting_destination(const SeatView& view, Coord from);
    void scout(const SeatView& view, Orders& orders);
    void repair(const SeatView& view, Orders& orders);

    BotProfile profile_;
    EconomyManager economy_;
    HarvestManager harvest_;
    ArmyManager army_;
    Scout scout_;
    Digger digger_;
    Explorer explorer_;
    TurnSummary summary_;

    int rival_army_ = 0;  // The most soldiers seen at once, fading with time.
    Time rival_fades_at_ = 0;
};

}  // namespace tw::rts
