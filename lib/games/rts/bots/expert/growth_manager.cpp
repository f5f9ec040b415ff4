#include "games/rts/bots/expert/growth_manager.hpp"

#include "games/rts/bots/expert/enemy_memory.hpp"
#include "games/rts/bots/expert/wood_survey.hpp"
#include "games/rts/rules/serialization.hpp"

namespace tw::rts {
namespace {

int count_builders(const TurnSummary& summary, BuildingKind kind) {
    return static_cast<int>(std::ranges::count_if(summary.workers, [&](const Unit* worker) {
        return worker->job == Job::Build && worker->site.kind == kind;
    }));
}

}  // namespace

void GrowthManager::plan(const SeatView& view, const TurnSummary& summary) {
    constexpr Time kSurveyInterval = 5 * kSecond;
    constexpr int kNearbySteps = 30;
    constexpr int kWoodPerWorker = 10;
    if (!view.is_first_turn_of(kSurveyInterval)) {
        return;
    }
    const WoodSurvey survey(view, summary, profile_.horizon);
    const bool wants_base = std::ssize(summary.bases) < profile_.bases &&
                            std::ssize(summary.soldiers) >= profile_.garrison &&
                            count_builders(summary, BuildingKind::Base) == 0 &&
                            survey.mean_haul() >= profile_.haul;
    const std::optional<BuildSite> site =
        wants_base ? survey.best_site(summary.home, enemy_home(view, summary.home)) : std::nullopt;
    site_ = site.value_or(site_);
    is_expanding_ = site.has_value();
    needs_new_forest_ = (wants_base && !site) || survey.wood_within(kNearbySteps) <
                                                     kWoodPerWorker * std::ssize(summary.workers);
}

void GrowthManager::arm(const SeatView& view, const TurnSummary& summary, Budget& budget) const {
    constexpr int kWorkersPerBuilder = 12;
    budget.train(UnitKind::Soldier, std::numeric_limits<int>::max());
    const int builders = count_builders(summary, BuildingKind::Armory);
    const int room = view.unit_cap(UnitKind::Soldier) - view.cap_used(UnitKind::Soldier);
    const bool is_needed = builders == 0 && room <= profile_.headroom;
    const bool is_affordable =
        builders <= std::ssize(summary.workers) / kWorkersPerBuilder &&
        budget.has_plenty_for(view.rules().buildings[BuildingKind::Armory].cost);
    if (std::ssize(summary.armories) + builders < profile_.armories &&
        (is_needed || is_affordable)) {
        budget.build_armory();
    }
}

void GrowthManager::grow(const SeatView& view, const TurnSummary& summary, Budget& budget) const {
    budget.train(UnitKind::Worker, profile_.workers);
    if (no_upgrade_until_ <= view.now()) {
        for (const Building* base : summary.bases) {
            budget.upgrade(*base, profile_.workers);
        }
    }
}

// What comes first is saved for, so the order of these steps is the order of priority.
void GrowthManager::spend(const SeatView& view, TurnSummary& summary, int rival_army,
                          Orders& orders) {
    constexpr int kMinWorkers = 3;
    constexpr int kWartimeWorkers = 6;
    if (view.was_refused(OrderType::Upgrade)) {
        no_upgrade_until_ = view.now() + kRetryDelay;
    }
    Budget budget(view, summary, orders);
    const auto workers = static_cast<int>(summary.workers.size());
    const int soldiers = view.cap_used(UnitKind::Soldier);
    const bool is_threatened =
        summary.intruder || soldiers * kPercent < rival_army * profile_.wariness;
    const bool is_past_opening = is_threatened || view.now() >= profile_.opening;
    const bool arms_first = workers >= kMinWorkers && is_past_opening &&
                            (is_threatened || soldiers * kPercent < workers * profile_.readiness);
    if (arms_first) {
        arm(view, summary, budget);
    }
    if (soldiers >= rival_army || workers < kWartimeWorkers) {
        grow(view, summary, budget);
    }
    if (is_expanding_ && !is_threatened && budget.build_base(site_)) {
        is_expanding_ = false;
    }
    if (!arms_first && is_past_opening) {
        arm(view, summary, budget);
    }
}

// Wood that lies unspent is a sign that Virelium is short.
MinerQuota GrowthManager::miner_quota(const SeatView& view, const TurnSummary& summary) const {
    constexpr int kWoodPerMiner = 10;
    const Rules& rules = view.rules();
    const Stock& bank = view.own().bank;
    const int price = rules.units[UnitKind::Soldier].cost[Resource::Virelium];
    const int armories =
        static_cast<int>(summary.armories.size()) + count_builders(summary, BuildingKind::Armory);
    const int for_base =
        is_expanding_ ? rules.buildings[BuildingKind::Base].cost[Resource::Virelium] : 0;
    const int in_hand = bank[Resource::Virelium] - for_base;
    const int wanted = price * (1 + armories / 2) + bank[Resource::Wood] / kWoodPerMiner;
    const int most =
        (static_cast<int>(summary.workers.size()) * profile_.miners + kPercent / 2) / kPercent;
    return {.count = std::clamp(wanted - in_hand, 0, most),
            .is_strict = in_hand > price * (armories + 2)};
}

void GrowthManager::archive(Archive& archive, const PlaneLayout& layout) {
    archive_square(archive, "site", site_.origin, layout.bounds());
    archive_square(archive, "site_facing", site_.facing, Rect::around({}, 1));
    archive.flag("is_expanding", is_expanding_);
    archive.flag("needs_new_forest", needs_new_forest_);
    archive.number("no_upgrade_until", no_upgrade_until_);
}

}  // namespace tw::rts
