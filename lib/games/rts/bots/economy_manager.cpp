#include "games/rts/bots/economy_manager.hpp"

#include "games/rts/rules/buildings.hpp"

namespace tw::rts {
namespace {

constexpr Time kRetryDelay = 15 * kSecond;

bool is_miner(const Unit* worker) {
    return worker->job == Job::Harvest && worker->resource == Resource::Virelium;
}

// Finds a site near home, with a lane all round and no deposit, after passing over `skipped` such.
std::optional<BuildSite> find_armory_site(const SeatView& view, Coord home, int skipped) {
    const TieBreaker& tie_breaker = view.own().tie_breaker;
    const Coord diagonal = tie_breaker.transform()({kArmorySide - 1, kArmorySide - 1});
    const auto site_at = [&](Coord corner) {
        return BuildSite{BuildingKind::Armory, Rect::between(corner, corner + diagonal).low};
    };
    const auto is_lane = [&](Coord square) {
        return view.layout().contains(square) && is_walkable(view.sight().known(square).terrain) &&
               !view.is_reserved(square);
    };
    const auto is_bare = [&](Coord square) {
        return view.sight().known(square).amount[Resource::Virelium] == 0;
    };
    const std::optional<Coord> corner = tie_breaker.nearest(home, kMaxRadius, [&](Coord square) {
        const BuildSite site = site_at(square);
        return site.bounds().grown(1).all_of(is_lane) && site.bounds().all_of(is_bare) &&
               view.may_build(site) && skipped-- == 0;
    });
    return corner ? std::optional(site_at(*corner)) : std::nullopt;
}

// One turn's purchases. Once something cannot be paid for, it is saved for: nothing after it is
// bought with what it needs.
class Budget {
public:
    Budget(const SeatView& view, TurnSummary& summary, Orders& orders)
        : view_(view), summary_(summary), orders_(orders), bank_(view.own().bank) {}

    // A queue of one, topped up just before it runs out, ties up the least.
    void train(UnitKind kind, int wanted) {
        const auto& buildings = kind == UnitKind::Worker ? summary_.bases : summary_.armories;
        const int most = std::min(wanted, view_.unit_cap(kind));
        int count = view_.cap_used(kind);
        for (const Building* building : buildings) {
            const bool runs_out =
                building->queued == 0 ||
                (building->queued == 1 && building->trained_at < view_.now() + view_.turn_length());
            if (runs_out && count < most && buy(view_.rules().units[kind].cost)) {
                orders_.push_back(
                    {.type = OrderType::Train, .building = building->id, .trainee = kind});
                ++count;
            }
        }
    }

    void upgrade(int workers_wanted) {
        const int unit_cap = view_.unit_cap(UnitKind::Worker);
        if (unit_cap < workers_wanted && view_.cap_used(UnitKind::Worker) + 2 >= unit_cap &&
            summary_.bases.front()->wing_at == kNever && buy(view_.rules().wing.cost)) {
            orders_.push_back({.type = OrderType::Upgrade, .building = summary_.bases.front()->id});
        }
    }

    void build_armory() {
        if (!buy(view_.rules().buildings[BuildingKind::Armory].cost)) {
            return;
        }
        // A site that was refused cannot be reached, so another is tried.
        constexpr int kAlternatives = 12;
        const int skipped = view_.was_refused(OrderType::Build)
                                ? static_cast<int>(view_.now() / kSecond % kAlternatives)
                                : 0;
        const std::optional<BuildSite> site = find_armory_site(view_, summary_.home, skipped);
        if (!site) {
            return;
        }
        if (const Unit* builder = summary_.take_spare_worker(summary_.home)) {
            orders_.push_back(
                {.type = OrderType::Build, .units = {builder->id}, .at = site->origin});
        }
    }

    bool has_plenty_for(const Stock& cost) const { return can_afford(bank_, cost); }

private:
    bool buy(const Stock& cost) {
        const bool affordable = can_afford(bank_, cost);
        for (const auto& [name, resource] : kResources) {
            bank_[resource] = std::max(0, bank_[resource] - cost[resource]);
        }
        return affordable;
    }

    const SeatView& view_;
    TurnSummary& summary_;
    Orders& orders_;
    Stock bank_;
};

}  // namespace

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
        budget.upgrade(profile_.workers);
    }
    if (!arms_first) {
        arm();
    }
}

// Virelium is only for soldiers, so it is mined once there will be some, and not hoarded.
int EconomyManager::miners_wanted(const SeatView& view, const TurnSummary& summary) const {
    const auto workers = static_cast<int>(summary.workers.size());
    const int price = view.rules().units[UnitKind::Soldier].cost[Resource::Virelium];
    if (lacks(view, Resource::Virelium) || lacks(view, Resource::Wood)) {
        return lacks(view, Resource::Virelium) ? 0 : workers;
    }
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

// Returns the idle workers, and any that should change over, by what they are to harvest.
PerResource<std::vector<Id>> EconomyManager::choose_harvesters(const SeatView& view,
                                                               const TurnSummary& summary) const {
    int missing = miners_wanted(view, summary) -
                  static_cast<int>(std::ranges::count_if(summary.workers, is_miner));
    PerResource<std::vector<Id>> harvesters;
    for (const Unit* worker : summary.spare_workers) {
        const bool was_miner = is_miner(worker);
        const bool is_on_its_way_out = worker->route.size() > 2;
        const bool should_change = is_on_its_way_out && (was_miner ? missing < 0 : missing > 0);
        const Resource resource = missing > 0 ? Resource::Virelium : Resource::Wood;
        if ((worker->job == Job::Idle || should_change) && !lacks(view, resource)) {
            harvesters[resource].push_back(worker->id);
            missing += static_cast<int>(was_miner) - static_cast<int>(missing > 0);
        }
    }
    return harvesters;
}

void EconomyManager::assign_workers(const SeatView& view, const TurnSummary& summary,
                                    Orders& orders) {
    constexpr PerResource<OrderType> kHarvestOrders = {{OrderType::Cut, OrderType::Mine}};
    for (const auto& [name, resource] : kResources) {
        if (view.was_refused(kHarvestOrders[resource])) {
            exhausted_until_[resource] = view.now() + kRetryDelay;
        }
    }
    PerResource<std::vector<Id>> harvesters = choose_harvesters(view, summary);
    for (const auto& [name, resource] : kResources) {
        if (!harvesters[resource].empty()) {
            orders.push_back(
                {.type = kHarvestOrders[resource], .units = std::move(harvesters[resource])});
        }
    }
}

void EconomyManager::archive(Archive& archive) {
    archive.numbers("barren_until", exhausted_until_);
    archive.number("cramped_until", no_upgrade_until_);
}

}  // namespace tw::rts
