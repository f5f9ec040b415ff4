// The part of a bot that spends what its workers bring.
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

    void archive(Archive& archive);

private:
    BotProfile profile_;
    Time no_upgrade_until_ = 0;  // It tries no upgrade before this time.
};

// Returns how many of the workers should mine Virelium.
int miners_wanted(const SeatView& view, const TurnSummary& summary);

}  // namespace tw::rts
