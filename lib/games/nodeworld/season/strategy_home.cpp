// How a bot spends: units first, then whatever is cheapest for its weight. It saves up for the
// first thing that it cannot afford, and meanwhile buys only what leaves enough for that.

#include "games/nodeworld/season/strategy.hpp"

namespace tw::nodeworld {
namespace {

// The capital limits all else and alone makes gold, and a node's capital sets its points.
constexpr int kCapitalFactor = 6;

// Without the first of each producer, a base can starve.
constexpr int kEssentialFactor = 100;

// More warps are worth more than any other research.
constexpr int kWarpTechFactor = 3;

constexpr int kMaxBuyRounds = 4;

struct Purchase {
    Amount rank = 0;  // The lower, the sooner.
    Resources cost;
    Verb verb = Verb::Build;
    BuildingKind building = BuildingKind::Capital;
    Tech tech = Tech::Weapons;
    Coord node;
};

class HomePlanner {
public:
    HomePlanner(const GuildTurn& turn, int member, const Strategy& strategy)
        : turn_(turn),
          member_(member),
          strategy_(strategy),
          rules_(turn.rules()),
          home_(turn.guild().members[member].home),
          valuer_(home_) {}

    void train() const {
        const auto trains_it = [&](const Building& building) {
            return building.can_train(rules_.units[strategy_.unit], home_.now());
        };
        const UnitKind unit = std::ranges::any_of(home_.base().buildings, trains_it)
                                  ? strategy_.unit
                                  : UnitKind::Marine;
        Amount count = home_.free_housing() / rules_.units[unit].housing;
        const Resources allowance = percent_of(home_.stock(), strategy_.training);
        for (const auto& [name, resource] : kResources) {
            const Amount price = rules_.units[unit].cost[resource];
            count = price > 0 ? std::min(count, allowance[resource] / price) : count;
        }
        if (count > 0) {
            turn_.give({.verb = Verb::Train,
                        .member = member_,
                        .unit = unit,
                        .count = static_cast<int>(count)});
        }
    }

    // Buys what it can afford, best first. Returns false if it bought nothing.
    bool buy_round() {
        proposals_.clear();
        propose_buildings();
        propose_research();
        for_assigned_nodes(turn_, member_,
                           [&](const GalaxyNode& node) { propose_fortifying(node); });
        std::ranges::stable_sort(proposals_, {}, &Purchase::rank);
        std::optional<Resources> saving;
        bool bought = false;
        for (const Purchase& next : proposals_) {
            if (can_spare(next.cost, saving.value_or(Resources()))) {
                bought |= !turn_.give({.verb = next.verb,
                                       .member = member_,
                                       .building = next.building,
                                       .tech = next.tech,
                                       .node = next.node});
            } else if (!saving) {
                saving = next.cost;
            }
        }
        return bought;
    }

private:
    bool can_spare(const Resources& cost, const Resources& saving) const {
        return std::ranges::all_of(kResources, [&](const Named<Resource>& resource) {
            const Resource kind = resource.value;
            return cost[kind] == 0 || cost[kind] + saving[kind] <= home_.stock()[kind];
        });
    }

    void propose(Purchase purchase, int weight) {
        if (weight > 0) {
            purchase.rank = valuer_.worth(purchase.cost) / weight;
            proposals_.push_back(purchase);
        }
    }

    int weight_of(BuildingKind kind) const {
        switch (kind) {
            case BuildingKind::Capital:
                return kCapitalFactor * std::max(1, strategy_.economy);
            case BuildingKind::Harvester:
            case BuildingKind::Extractor:
                return strategy_.economy;
            case BuildingKind::ResearchLab:
            case BuildingKind::University:
                return strategy_.research;
            case BuildingKind::AerospaceDepot:
                return rules_.units[strategy_.unit].flies ? strategy_.army : 0;
            default:
                return is_defensive(kind) ? strategy_.defence : strategy_.army;
        }
    }

    // The weight of defence also limits the levels of turrets and walls, as a share of the top
    // level.
    bool would_upgrade(const Base& base, const Building* building, int top_level) const {
        return building != nullptr &&
               (!is_defensive(building->kind) ||
                building->level * kPercent < top_level * strategy_.defence) &&
               !base.check_upgrade(*building, top_level, home_.now());
    }

    void propose_buildings() {
        EnumMap<kBuildings, int> counts;
        EnumMap<kBuildings, const Building*> lowest;
        for (const Building& building : home_.base().buildings) {
            const Building*& known = lowest[building.kind];
            ++counts[building.kind];
            known = known == nullptr || building.is_behind(*known, home_.now()) ? &building : known;
        }
        const int capital = home_.capital_level();
        for (const auto& [name, kind] : kBuildings) {
            const bool is_essential = counts[kind] == 0 && rules_.buildings[kind].produces;
            if (counts[kind] < rules_.limit(kind, capital)) {
                propose({0, rules_.cost(kind, 1), Verb::Build, kind},
                        weight_of(kind) * (is_essential ? kEssentialFactor : 1));
            }
            const Building* building = lowest[kind];
            if (would_upgrade(home_.base(), building, rules_.base.top_building_level)) {
                propose({0, rules_.cost(kind, building->level + 1), Verb::Upgrade, kind},
                        weight_of(kind));
            }
        }
        if (!home_.check_expansion()) {
            propose({0, rules_.expansion_cost(home_.level() + 1), Verb::Expand}, strategy_.economy);
        }
    }

    void propose_research() {
        for (const auto& [name, tech] : kTechs) {
            if (!home_.check_research(tech)) {
                const bool adds_warps = tech == Tech::WarpCapacity || tech == Tech::WarpRecharge;
                propose({.cost = rules_.research_cost(tech, home_.ranks()[tech] + 1),
                         .verb = Verb::Research,
                         .tech = tech},
                        strategy_.research * (adds_warps ? kWarpTechFactor : 1));
            }
        }
    }

    void propose_fortifying(const GalaxyNode& node) {
        const auto consider = [&](BuildingKind kind, int weight) {
            const Building* building = node.base.lowest(kind, home_.now());
            if (would_upgrade(node.base, building, rules_.nodes.top_level)) {
                const Resources cost = rules_.cost(kind, building->level + 1);
                propose({0, cost, Verb::Fortify, kind, {}, node.setup.address}, weight);
            }
        };
        consider(BuildingKind::Capital, strategy_.fortify);
        if (hostile_neighbors(turn_.season(), node, turn_.seat()) > 0) {
            for (const BuildingKind kind :
                 {BuildingKind::Scattergun, BuildingKind::AntiAircraft, BuildingKind::ShieldWall}) {
                consider(kind, strategy_.fortify * strategy_.defence / kPercent);
            }
        }
    }

    const GuildTurn& turn_;
    int member_;
    const Strategy& strategy_;
    const SeasonRules& rules_;
    const Home& home_;
    ResourceValuer valuer_;
    std::vector<Purchase> proposals_;
};

}  // namespace

void manage_home(const GuildTurn& turn, int member, const Strategy& strategy) {
    HomePlanner planner(turn, member, strategy);
    planner.train();
    for (int round = 0; round < kMaxBuyRounds && planner.buy_round(); ++round) {
    }
}

}  // namespace tw::nodeworld
