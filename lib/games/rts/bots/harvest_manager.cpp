#include "games/rts/bots/harvest_manager.hpp"

namespace tw::rts {
namespace {

bool is_miner(const Unit* worker) {
    return worker->job == Job::Harvest && worker->resource == Resource::Virelium;
}

}  // namespace

// Returns the idle workers, and any that should change over, by what they are to harvest.
PerResource<std::vector<Id>> HarvestManager::choose_harvesters(const SeatView& view,
                                                               const TurnSummary& summary,
                                                               MinerQuota quota) const {
    if (lacks(view, Resource::Virelium)) {
        quota.count = 0;
    } else if (lacks(view, Resource::Wood)) {
        quota.count = static_cast<int>(summary.workers.size());
    }
    int missing = quota.count - static_cast<int>(std::ranges::count_if(summary.workers, is_miner));
    PerResource<std::vector<Id>> harvesters;
    for (const Unit* worker : summary.spare_workers) {
        const bool was_miner = is_miner(worker);
        const bool is_on_its_way_out = worker->route.size() > 2;
        const bool may_change = is_on_its_way_out || (was_miner && quota.is_strict);
        const bool should_change = may_change && (was_miner ? missing < 0 : missing > 0);
        const Resource resource = missing > 0 ? Resource::Virelium : Resource::Wood;
        if ((worker->job == Job::Idle || should_change) && !lacks(view, resource)) {
            harvesters[resource].push_back(worker->id);
            missing += static_cast<int>(was_miner) - static_cast<int>(missing > 0);
        }
    }
    return harvesters;
}

void HarvestManager::assign_workers(const SeatView& view, const TurnSummary& summary,
                                    MinerQuota quota, Orders& orders) {
    for (const auto& [name, resource] : kResources) {
        if (view.was_refused(kHarvestOrders[resource])) {
            exhausted_until_[resource] = view.now() + kRetryDelay;
        }
    }
    PerResource<std::vector<Id>> harvesters = choose_harvesters(view, summary, quota);
    for (const auto& [name, resource] : kResources) {
        if (!harvesters[resource].empty()) {
            orders.push_back(
                {.type = kHarvestOrders[resource], .units = std::move(harvesters[resource])});
        }
    }
}

void HarvestManager::archive(Archive& archive) {
    archive.numbers("barren_until", exhausted_until_);
}

}  // namespace tw::rts
