// How a bot fights: it attacks the node that it likes best of those that a trial siege says it can
// take, runs the highest quest that pays, and looks after what its guild holds.

#include "games/nodeworld/season/strategy.hpp"
#include "games/nodeworld/siege/estimates.hpp"

namespace tw::nodeworld {
namespace {

// What it sends if it can, in percent of the estimated need.
constexpr int kPreferredForcePercent = 200;

constexpr int kMaxTrials = 3;

// A target's score is in hundredths of a node's level. Chance adds up to this much to it.
constexpr int kTargetJitter = 100;

// A first node this near to another guild's is as bad as one that is two levels lower.
constexpr int kPreferredSpacing = 5;
constexpr int kCrowdingPenalty = 200;

struct Attack {
    std::vector<Deployment> deployments;
    Army lost;
};

class WarPlanner {
public:
    WarPlanner(const GuildTurn& turn, int member, const Strategy& strategy)
        : turn_(turn),
          season_(turn.season()),
          rules_(turn.rules()),
          number_(member),
          member_(turn.guild().members[member]),
          strategy_(strategy) {}

    void warp(Random& random) {
        if (member_.warps == 0 && member_.home.progress().items[Loot::WarpDrive] > 0) {
            turn_.give({Verb::Recharge, number_});
        }
        const bool is_eager = turn_.guild().nodes < rules_.guild.members;
        if (season_.check_warp_ready(member_) || total(member_.home.army()) == 0 ||
            (random.below(kPercent) >= strategy_.warping && !is_eager)) {
            return;
        }
        trials_left_ = kMaxTrials;
        for (const auto& [rank, tile] : ranked_targets(random)) {
            const GalaxyNode& node = season_.nodes()[tile];
            std::optional<Attack> attack = plan(
                season_.defence_of(node), season_.bonuses_against(node, turn_.seat(), member_));
            if (attack) {
                turn_.give({.verb = Verb::Warp,
                            .member = number_,
                            .node = node.setup.address,
                            .deployments = std::move(attack->deployments)});
                use_repair_kit(node);
            }
            if (attack || trials_left_ == 0) {
                return;
            }
        }
    }

    void quest(Random& random) {
        if (check_quest(member_.home, 1) || random.below(kPercent) >= strategy_.questing) {
            return;
        }
        const ResourceValuer valuer(member_.home);
        const Bonuses bonuses = attack_bonuses(rules_, member_.home.ranks(), false);
        trials_left_ = kMaxTrials;
        for (int tier = std::min(rules_.neutral.top_level, member_.home.progress().tier + 1);
             tier > 0 && trials_left_ > 0; --tier) {
            std::optional<Attack> attack = plan(neutral_defence(rules_, tier), bonuses);
            const Amount reward = valuer.worth(rules_.quests.reward * squared(tier));
            if (attack && valuer.worth(rules_.price(attack->lost)) <= reward) {
                turn_.give({.verb = Verb::Quest,
                            .member = number_,
                            .tier = tier,
                            .deployments = std::move(attack->deployments)});
                return;
            }
        }
    }

    // Connects to the safest node, since a broken connection earns nothing for a day.
    void connect() const {
        if (member_.node != kNoTile || season_.check_connection(member_)) {
            return;
        }
        const auto safety = [&](const GalaxyNode& node) {
            return std::tuple(node.owner == turn_.seat() && !node.is_connected(),
                              -hostile_neighbors(season_, node, turn_.seat()), season_.level(node));
        };
        const GalaxyNode& safest = *std::ranges::max_element(season_.nodes(), {}, safety);
        turn_.give({.verb = Verb::Connect, .member = number_, .node = safest.setup.address});
    }

    void guard(const GalaxyNode& node) const {
        if (hostile_neighbors(season_, node, turn_.seat()) == 0) {
            return;
        }
        const int most = rules_.nodes.garrison_per_level * season_.level(node);
        const Army units =
            rules_.units_that_fit(member_.home.army(), most * strategy_.garrison / kPercent -
                                                           rules_.housing(node.garrison));
        for (const auto& [name, unit] : kUnits) {
            if (units[unit] > 0) {
                turn_.give({.verb = Verb::Garrison,
                            .member = number_,
                            .unit = unit,
                            .count = units[unit],
                            .node = node.setup.address});
            }
        }
    }

private:
    // Ending the repairs frees the army that took the node.
    void use_repair_kit(const GalaxyNode& node) const {
        if (member_.home.progress().items[Loot::RepairKit] > 0) {
            turn_.give({.verb = Verb::Repair, .member = number_, .node = node.setup.address});
        }
    }

    // How far taking the node goes towards encircling its neighbours, in hundredths of a ring.
    int rings_closed(const GalaxyNode& node) const {
        constexpr std::array<int, kNodeSides> kByNeighborsHeld = {0, 0, 5, 15, 40, kPercent};
        int rings = 0;
        for (const Tile tile : node.setup.neighbors) {
            const GalaxyNode* inner = tile == kNoTile ? nullptr : &season_.nodes()[tile];
            if (inner != nullptr && inner->owner != turn_.seat() && !inner->is_connected() &&
                std::ranges::count(inner->setup.neighbors, kNoTile) == 0) {
                rings += kByNeighborsHeld[season_.neighbors_held_by(*inner, turn_.seat())];
            }
        }
        const int held = std::min(kNodeSides - 1, season_.neighbors_held_by(node, turn_.seat()));
        return rings - kByNeighborsHeld[held] / 2;
    }

    int crowding(const GalaxyNode& node) const {
        int nearest = kPreferredSpacing;
        for (const GalaxyNode& other : season_.nodes()) {
            if (other.owner != kNoSeat) {
                const auto gap = std::lround(length(node.setup.center - other.setup.center));
                nearest = std::min(nearest, static_cast<int>(gap));
            }
        }
        return (kPreferredSpacing - nearest) * kCrowdingPenalty;
    }

    // `riches` is each terrain's worth, in percent of the best.
    int target_score(const GalaxyNode& node,
                     const EnumMap<kNodeTerrains, int>& terrain_value) const {
        int sum = season_.level(node) * kPercent +
                  strategy_.greed * terrain_value[node.setup.terrain] / kPercent +
                  strategy_.cohesion * season_.neighbors_held_by(node, turn_.seat());
        if (node.owner != kNoSeat) {
            sum += strategy_.hostility * (node.owner == turn_.guild().rival ? 2 : 1);
        }
        if (strategy_.encircling > 0) {
            sum += strategy_.encircling * rings_closed(node) / kPercent;
        }
        return sum - (turn_.guild().nodes == 0 ? crowding(node) : 0);
    }

    EnumMap<kNodeTerrains, int> terrain_values() const {
        const ResourceValuer valuer(member_.home);
        EnumMap<kNodeTerrains, Amount> worths;
        for (const auto& [name, terrain] : kNodeTerrains) {
            worths[terrain] = valuer.worth(rules_.nodes.yields[terrain]);
        }
        const Amount best = std::max<Amount>(1, std::ranges::max(worths.values));
        EnumMap<kNodeTerrains, int> terrain_value;
        for (const auto& [name, terrain] : kNodeTerrains) {
            terrain_value[terrain] = static_cast<int>(worths[terrain] * kPercent / best);
        }
        return terrain_value;
    }

    // Returns the legal targets with their negated scores, best first.
    std::vector<std::pair<int, Tile>> ranked_targets(Random& random) const {
        const EnumMap<kNodeTerrains, int> terrain_value = terrain_values();
        std::vector<std::pair<int, Tile>> targets;
        for (Tile tile = 0; tile < std::ssize(season_.nodes()); ++tile) {
            const GalaxyNode& node = season_.nodes()[tile];
            if (!season_.check_target(turn_.seat(), node)) {
                targets.emplace_back(
                    -target_score(node, terrain_value) - random.below(kTargetJitter), tile);
            }
        }
        std::ranges::sort(targets);
        return targets;
    }

    // Looks for an attack that wins a trial. It uses one kind of unit, since a mix wakes both kinds
    // of turret.
    std::optional<Attack> plan(const Defence& defence, const Bonuses& bonuses) {
        for (const auto& [name, unit] : kUnits) {
            const int at_home = member_.home.army()[unit];
            const int need = at_home > 0
                                 ? estimated_need(defence, unit, rules_) * kPercent /
                                       (kPercent + (bonuses.unit_damage + bonuses.unit_health) / 2)
                                 : kMaxUnits;
            if (at_home * kPercent < need * strategy_.margin || trials_left_ == 0) {
                continue;
            }
            --trials_left_;
            const std::vector<Deployment> deployments = {
                {unit,
                 std::clamp(need * kPreferredForcePercent / kPercent + 1, 1, at_home),
                 {Priority::Threats, Priority::Capital},
                 weakest_side(defence.base, rules_.units[unit].flies, rules_)}};
            const BattleReport& trial = turn_.battles().fight(defence, bonuses, deployments);
            if (trial.won()) {
                return Attack{deployments, trial.lost};
            }
        }
        return std::nullopt;
    }

    const GuildTurn& turn_;
    const Season& season_;
    const SeasonRules& rules_;
    int number_;
    const Member& member_;
    const Strategy& strategy_;
    int trials_left_ = 0;
};

}  // namespace

void wage_war(const GuildTurn& turn, int member, const Strategy& strategy, Random& random) {
    WarPlanner planner(turn, member, strategy);
    planner.warp(random);
    planner.quest(random);
    planner.connect();
    if (strategy.garrison > 0) {
        for_assigned_nodes(turn, member, [&](const GalaxyNode& node) { planner.guard(node); });
    }
}

}  // namespace tw::nodeworld
