#include "games/rts/bots/steward.hpp"

#include "games/rts/rules/buildings.hpp"

namespace tw::rts {
namespace {

constexpr Time kSecondThoughts = 15 * kSecond;

bool is_miner(const Unit* worker) {
    return worker->job == Job::Harvest && worker->resource == Resource::Virelium;
}

// Near home, with a lane all round, and off any deposit.
std::optional<Site> find_armory_site(const View& view, Square home, int skipped) {
    const Bearing& bearing = view.own().bearing;
    const Square diagonal = bearing.turn()({kArmorySide - 1, kArmorySide - 1});
    const auto site_at = [&](Square corner) {
        return Site{BuildingKind::Armory, Block::between(corner, corner + diagonal).low};
    };
    const auto is_lane = [&](Square square) {
        return view.extent().contains(square) && is_walkable(view.sight().known(square).ground) &&
               !view.is_reserved(square);
    };
    const auto is_bare = [&](Square square) {
        return view.sight().known(square).amount[Resource::Virelium] == 0;
    };
    const std::optional<Square> corner = bearing.nearest(home, kFarthestLook, [&](Square square) {
        const Site site = site_at(square);
        return site.block().grown(1).all_of(is_lane) && site.block().all_of(is_bare) &&
               view.may_build(site) && skipped-- == 0;
    });
    return corner ? std::optional(site_at(*corner)) : std::nullopt;
}

// One turn's purchases. Once something cannot be paid for, it is saved for: nothing after it is
// bought with what it needs.
class Shopping {
public:
    Shopping(const View& view, Census& census, Orders& orders)
        : view_(view), census_(census), orders_(orders), bank_(view.own().bank) {}

    // A queue of one, topped up just before it runs out, ties up the least.
    void train(UnitKind kind, int wanted) {
        const auto& buildings = kind == UnitKind::Worker ? census_.bases : census_.armories;
        const int most = std::min(wanted, view_.housing(kind));
        int count = view_.housed(kind);
        for (const Building* building : buildings) {
            const bool runs_out =
                building->queued == 0 ||
                (building->queued == 1 && building->trained_at < view_.now() + view_.turn_length());
            if (runs_out && count < most && buy(view_.rules().units[kind].cost)) {
                orders_.push_back({.verb = Verb::Train, .building = building->id, .trainee = kind});
                ++count;
            }
        }
    }

    void upgrade(int workers_wanted) {
        const int housing = view_.housing(UnitKind::Worker);
        if (housing < workers_wanted && view_.housed(UnitKind::Worker) + 2 >= housing &&
            census_.bases.front()->wing_at == kNever && buy(view_.rules().wing.cost)) {
            orders_.push_back({.verb = Verb::Upgrade, .building = census_.bases.front()->id});
        }
    }

    void build_armory() {
        if (!buy(view_.rules().buildings[BuildingKind::Armory].cost)) {
            return;
        }
        // A site that was refused cannot be reached, so another is tried.
        constexpr int kAlternatives = 12;
        const int skipped = view_.was_refused(Verb::Build)
                                ? static_cast<int>(view_.now() / kSecond % kAlternatives)
                                : 0;
        const std::optional<Site> site = find_armory_site(view_, census_.home, skipped);
        if (!site) {
            return;
        }
        if (const Unit* builder = census_.draft_worker(census_.home)) {
            orders_.push_back({.verb = Verb::Build, .units = {builder->id}, .at = site->origin});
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

    const View& view_;
    Census& census_;
    Orders& orders_;
    Stock bank_;
};

}  // namespace

void Steward::spend(const View& view, Census& census, int rival_army, Orders& orders) {
    constexpr int kFewestWorkers = 3;
    constexpr int kWorkersPerBuilder = 12;
    constexpr int kAny = std::numeric_limits<int>::max();
    cramped_until_ =
        view.was_refused(Verb::Upgrade) ? view.now() + kSecondThoughts : cramped_until_;
    Shopping shopping(view, census, orders);
    const Stock& armory_cost = view.rules().buildings[BuildingKind::Armory].cost;
    const auto workers = static_cast<int>(census.workers.size());
    const int builders = census.busy_with(Job::Build);
    const int armories = static_cast<int>(census.armories.size()) + builders;
    const int soldiers = view.housed(UnitKind::Soldier);
    const bool is_pressed = soldiers < rival_army || census.intruder;
    const bool is_open = workers >= std::min(profile_.opening, profile_.workers) || is_pressed ||
                         armory_cost == Stock{} || cramped_until_ > view.now();
    const auto arm = [&] {
        shopping.train(UnitKind::Soldier, kAny);
        const bool is_full = soldiers + 1 >= view.housing(UnitKind::Soldier);
        if (is_open && armories < profile_.armories && builders <= workers / kWorkersPerBuilder &&
            (is_full || shopping.has_plenty_for(armory_cost))) {
            shopping.build_armory();
        }
    };
    const bool arms_first =
        workers >= kFewestWorkers && is_open &&
        (armories == 0 || is_pressed || soldiers * kPercent < workers * profile_.readiness);
    if (arms_first) {
        arm();
    }
    shopping.train(UnitKind::Worker, profile_.workers);
    if (cramped_until_ <= view.now()) {
        shopping.upgrade(profile_.workers);
    }
    if (!arms_first) {
        arm();
    }
}

// Virelium is only for soldiers, so it is mined once there will be some, and not hoarded.
int Steward::miners_wanted(const View& view, const Census& census) const {
    const auto workers = static_cast<int>(census.workers.size());
    const int price = view.rules().units[UnitKind::Soldier].cost[Resource::Virelium];
    if (lacks(view, Resource::Virelium) || lacks(view, Resource::Wood)) {
        return lacks(view, Resource::Virelium) ? 0 : workers;
    }
    if (price == 0) {
        return workers / 2;
    }
    const int armories = static_cast<int>(census.armories.size()) + census.busy_with(Job::Build);
    const int in_hand = view.own().bank[Resource::Virelium] / price;
    if (in_hand > 2 * armories + 2) {
        return 0;
    }
    return in_hand > armories ? workers / 5 : (workers + 1) / 3;
}

// The idle workers, and any that should change over, by what they are to harvest.
PerResource<std::vector<Id>> Steward::form_crews(const View& view, const Census& census) const {
    int missing = miners_wanted(view, census) -
                  static_cast<int>(std::ranges::count_if(census.workers, is_miner));
    PerResource<std::vector<Id>> crews;
    for (const Unit* worker : census.spare_workers) {
        const bool was_miner = is_miner(worker);
        const bool is_on_its_way_out = worker->route.size() > 2;
        const bool should_change = is_on_its_way_out && (was_miner ? missing < 0 : missing > 0);
        const Resource resource = missing > 0 ? Resource::Virelium : Resource::Wood;
        if ((worker->job == Job::Idle || should_change) && !lacks(view, resource)) {
            crews[resource].push_back(worker->id);
            missing += static_cast<int>(was_miner) - static_cast<int>(missing > 0);
        }
    }
    return crews;
}

void Steward::employ(const View& view, const Census& census, Orders& orders) {
    constexpr PerResource<Verb> kHarvestVerbs = {{Verb::Cut, Verb::Mine}};
    for (const auto& [name, resource] : kResources) {
        if (view.was_refused(kHarvestVerbs[resource])) {
            barren_until_[resource] = view.now() + kSecondThoughts;
        }
    }
    PerResource<std::vector<Id>> crews = form_crews(view, census);
    for (const auto& [name, resource] : kResources) {
        if (!crews[resource].empty()) {
            orders.push_back(
                {.verb = kHarvestVerbs[resource], .units = std::move(crews[resource])});
        }
    }
}

void Steward::archive(Archive& archive) {
    archive.numbers("barren_until", barren_until_);
    archive.number("cramped_until", cramped_until_);
}

}  // namespace tw::rts
