#include "games/rts/bots/economy_manager.hpp"

#include "games/rts/bots/budget.hpp"

namespace tw::rts {

void EconomyManager::spend(const SeatView& view, TurnSummary& summary, int rival_army,
                           Orders& orders) {
    constexpr int kMinWorkers = 3;
    constexpr int kWorkersPerBuilder = 12;
    constexpr int kAny = std::numeric_limits<int>::max();
    no_upgrade_until_ =
        view.was_refused(OrderType::Upgrade) ? view.now() + kRetryDelay : no_upgrade_until_;
    Budget budget(view, summary, orders);
    const Stock& armory_cost = view.rules().buildings[BuildingKind::Armory].cost;
    const auto workers = static_cast<int>(summary.workers.size());
    const int builders = summary.count_with_job(Job::Build);
    const int armories = static_cast<int>(summary.armories.size()) + builders;
    const int soldiers = view.cap_used(UnitKind::Soldier);
    const bool is_threatened = soldiers < rival_army || summary.intruder;
    const bool is_past_opening = workers >= std::min(profile_.opening, profile_.workers) ||
                                 is_threatened || armory_cost == Stock{} ||
                                 no_upgrade_until_ > view.now();
    const auto arm = [&] {
        budget.train(UnitKind::Soldier, kAny);
        const bool is_full = soldiers + 1 >= view.unit_cap(UnitKind::Soldier);
        if (is_past_opening && armories < profile_.armories &&
            builders <= workers / kWorkersPerBuilder &&
            (is_full || budget.has_plenty_for(armory_cost))) {
            budget.build_armory();
        }
    };
    const bool arms_first =
        workers >= kMinWorkers && is_past_opening &&
        (armories == 0 || is_threatened || soldiers * kPercent < workers * profile_.readiness);
    if (arms_first) {
        arm();
    }
    budget.train(UnitKind::Worker, profile_.workers);
    if (no_upgrade_until_ <= view.now()) {
        budget.upgrade(*summary.bases.front(), profile_.workers);
    }
    if (!arms_first) {
        arm();
    }
}

// Virelium is only for soldiers, so it is mined once there will be some, and not hoarded.
int miners_wanted(const SeatView& view, const TurnSummary& summary) {
    const auto workers = static_cast<int>(summary.workers.size());
    const int price = view.rules().units[UnitKind::Soldier].cost[Resource::Virelium];
    if (price == 0) {
        return workers / 2;
    }
    const int armories =
        static_cast<int>(summary.armories.size()) + summary.count_with_job(Job::Build);
    const int in_hand = view.own().bank[Resource::Virelium] / price;
    if (in_hand > 2 * armories + 2) {
        return 0;
    }
    return in_hand > armories ? workers / 5 : (workers + 1) / 3;
}

void EconomyManager::archive(Archive& archive) {
    archive.number("cramped_until", no_upgrade_until_);
}

}  // namespace tw::rts
