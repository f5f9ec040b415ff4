// How a bot fights: it attacks the node that it likes best of those that a trial siege says it can
// take, runs the highest quest that pays, and looks after what its guild holds.

#include "games/nodeworld/season/strategy.hpp"
#include "games/nodeworld/siege/tactics.hpp"

namespace tw::nodeworld {
namespace {

// What it sends if it can, in percent of the estimated need.
constexpr int kAmpleForce = 200;

constexpr int kMostTrials = 3;

// Appeal is counted in hundredths of a node's level. Chance adds up to this much.
constexpr int kTargetWhim = 100;

// A first node this near to another guild's is as bad as one that is two levels lower.
constexpr int kElbowRoom = 5;
constexpr int kCrowdingPenalty = 200;

struct Attack {
    std::vector<Deployment> deployments;
    Army lost;
};

class General {
public:
    General(const GuildTurn& turn, int member, const Strategy& strategy)
        : turn_(turn),
          season_(turn.season()),
          rules_(turn.rules()),
          number_(member),
          member_(turn.guild().members[member]),
          strategy_(strategy) {}

    void warp(Random& random) {
        if (member_.warps == 0 && member_.home.career().items[Loot::WarpDrive] > 0) {
            turn_.give({Verb::Recharge, number_});
        }
        const bool is_eager = turn_.guild().nodes < rules_.guild.members;
        if (season_.check_warp_ready(member_) || total(member_.home.army()) == 0 ||
            (random.below(kPercent) >= strategy_.warping && !is_eager)) {
            return;
        }
        trials_left_ = kMostTrials;
        for (const auto& [rank, tile] : ranked_targets(random)) {
            const GalaxyNode& node = season_.nodes()[tile];
            std::optional<Attack> attack = plan(
                season_.defence_of(node), season_.bonuses_against(node, turn_.seat(), member_));
            if (attack) {
                turn_.give({.verb = Verb::Warp,
                            .member = number_,
                            .node = node.site.address,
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
        const Appraiser appraiser(member_.home);
        const Bonuses bonuses = attack_bonuses(rules_, member_.home.ranks(), false);
        trials_left_ = kMostTrials;
        for (int tier = std::min(rules_.neutral.top_level, member_.home.career().tier + 1);
             tier > 0 && trials_left_ > 0; --tier) {
            std::optional<Attack> attack = plan(neutral_defence(rules_, tier), bonuses);
            const Amount reward = appraiser.worth(rules_.quests.reward * squared(tier));
            if (attack && appraiser.worth(rules_.price(attack->lost)) <= reward) {
                turn_.give({.verb = Verb::Quest,
                            .member = number_,
                            .tier = tier,
                            .deployments = std::move(attack->deployments)});
                return;
            }
        }
    }

    // To the safest node, since a broken connection earns nothing for a day.
    void connect() const {
        if (member_.node != kNoTile || season_.check_connection(member_)) {
            return;
        }
        const auto safety = [&](const GalaxyNode& node) {
            return std::tuple(node.owner == turn_.seat() && node.link == kNobody,
                              -hostile_neighbors(season_, node, turn_.seat()), season_.level(node));
        };
        const GalaxyNode& safest = *std::ranges::max_element(season_.nodes(), {}, safety);
        turn_.give({.verb = Verb::Connect, .member = number_, .node = safest.site.address});
    }

    void guard(const GalaxyNode& node) const {
        if (hostile_neighbors(season_, node, turn_.seat()) == 0) {
            return;
        }
        const int most = rules_.nodes.garrison_per_level * season_.level(node);
        const Army units =
            rules_.fitting(member_.home.army(),
                           most * strategy_.garrison / kPercent - rules_.housing(node.garrison));
        for (const auto& [name, unit] : kUnits) {
            if (units[unit] > 0) {
                turn_.give({.verb = Verb::Garrison,
                            .member = number_,
                            .unit = unit,
                            .count = units[unit],
                            .node = node.site.address});
            }
        }
    }

private:
    // It frees the army that took the node.
    void use_repair_kit(const GalaxyNode& node) const {
        if (member_.home.career().items[Loot::RepairKit] > 0) {
            turn_.give({.verb = Verb::Repair, .member = number_, .node = node.site.address});
        }
    }

    // In hundredths of a ring: how much nearer the node brings its neighbours to being encircled.
    int rings_closed(const GalaxyNode& node) const {
        constexpr std::array<int, kNodeSides> kByNeighborsHeld = {0, 0, 5, 15, 40, kPercent};
        int rings = 0;
        for (const Tile tile : node.site.neighbors) {
            const GalaxyNode* inner = tile == kNoTile ? nullptr : &season_.nodes()[tile];
            if (inner != nullptr && inner->owner != turn_.seat() && inner->link == kNobody &&
                std::ranges::count(inner->site.neighbors, kNoTile) == 0) {
                rings += kByNeighborsHeld[season_.neighbors_held_by(*inner, turn_.seat())];
            }
        }
        return rings - kByNeighborsHeld[std::min(kNodeSides - 1,
                                                 season_.neighbors_held_by(node, turn_.seat()))] /
                           2;
    }

    int crowding(const GalaxyNode& node) const {
        int nearest = kElbowRoom;
        for (const GalaxyNode& other : season_.nodes()) {
            if (other.owner != kNoSeat) {
                const auto gap = std::lround(length(node.site.center - other.site.center));
                nearest = std::min(nearest, static_cast<int>(gap));
            }
        }
        return (kElbowRoom - nearest) * kCrowdingPenalty;
    }

    // `riches` is each terrain's worth, in percent of the best.
    int appeal(const GalaxyNode& node, const Per<kLands, int>& riches) const {
        int sum = season_.level(node) * kPercent +
                  strategy_.greed * riches[node.site.land] / kPercent +
                  strategy_.cohesion * season_.neighbors_held_by(node, turn_.seat());
        if (node.owner != kNoSeat) {
            sum += strategy_.hostility * (node.owner == turn_.guild().rival ? 2 : 1);
        }
        if (strategy_.encircling > 0) {
            sum += strategy_.encircling * rings_closed(node) / kPercent;
        }
        return sum - (turn_.guild().nodes == 0 ? crowding(node) : 0);
    }

    Per<kLands, int> appraise_lands() const {
        const Appraiser appraiser(member_.home);
        Per<kLands, Amount> worths;
        for (const auto& [name, land] : kLands) {
            worths[land] = appraiser.worth(rules_.nodes.yields[land]);
        }
        const Amount best = std::max<Amount>(1, std::ranges::max(worths.values));
        Per<kLands, int> riches;
        for (const auto& [name, land] : kLands) {
            riches[land] = static_cast<int>(worths[land] * kPercent / best);
        }
        return riches;
    }

    // The best first.
    std::vector<std::pair<int, Tile>> ranked_targets(Random& random) const {
        const Per<kLands, int> riches = appraise_lands();
        std::vector<std::pair<int, Tile>> targets;
        for (Tile tile = 0; tile < std::ssize(season_.nodes()); ++tile) {
            const GalaxyNode& node = season_.nodes()[tile];
            if (!season_.check_target(turn_.seat(), node)) {
                targets.emplace_back(-appeal(node, riches) - random.below(kTargetWhim), tile);
            }
        }
        std::ranges::sort(targets);
        return targets;
    }

    // With one kind of unit, since a mix wakes both kinds of turret.
    std::optional<Attack> plan(const Defence& defence, const Bonuses& bonuses) {
        for (const auto& [name, unit] : kUnits) {
            const int at_home = member_.home.army()[unit];
            const int need = at_home > 0
                                 ? estimated_need(defence, unit, rules_) * kPercent /
                                       (kPercent + (bonuses.unit_damage + bonuses.unit_health) / 2)
                                 : kMostUnits;
            if (at_home * kPercent < need * strategy_.margin || trials_left_ == 0) {
                continue;
            }
            --trials_left_;
            const std::vector<Deployment> deployments = {
                {unit,
                 std::clamp(need * kAmpleForce / kPercent + 1, 1, at_home),
                 {Priority::Threats, Priority::Capital},
                 weakest_side(defence.base, rules_.units[unit].flies, rules_)}};
            const BattleReport& trial = turn_.battlefield().fight(defence, bonuses, deployments);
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
    General general(turn, member, strategy);
    general.warp(random);
    general.quest(random);
    general.connect();
    if (strategy.garrison > 0) {
        for_nodes_in_care(turn, member, [&](const GalaxyNode& node) { general.guard(node); });
    }
}

}  // namespace tw::nodeworld
