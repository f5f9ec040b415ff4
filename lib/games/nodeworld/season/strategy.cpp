// A strategy's settings, the valuing of resources, and the leader's duties.

#include "games/nodeworld/season/strategy.hpp"

namespace tw::nodeworld {
namespace {

constexpr int kMaxStrategyWeight = 100;
constexpr int kMaxStrategyMargin = 10;

// What one interval's output of a resource is worth.
constexpr Amount kIntervalWorth = 1'000'000;

// Keeps a resource that nothing makes yet from being priceless.
constexpr Amount kAssumedOutput = 20;

// The neighbouring guild with the most points, or kNoSeat if there is none.
int strongest_neighbor(const GuildTurn& turn) {
    const Season& season = turn.season();
    const auto points = [&](int guild) { return season.guilds()[guild].stats[GuildStat::Points]; };
    int strongest = kNoSeat;
    for (const GalaxyNode& node : season.nodes()) {
        if (node.owner != kNoSeat && node.owner != turn.seat() &&
            (strongest == kNoSeat || points(node.owner) > points(strongest)) &&
            season.neighbors_held_by(node, turn.seat()) > 0) {
            strongest = node.owner;
        }
    }
    return strongest;
}

// Members whose capitals lag behind get a double share.
void rebalance_shares(const GuildTurn& turn, int leader) {
    const std::vector<Member>& members = turn.guild().members;
    const auto capital = [](const Member& member) { return member.home.capital_level(); };
    const int highest = capital(*std::ranges::max_element(members, {}, capital));
    for (int number = 0; number < std::ssize(members); ++number) {
        const int weight = capital(members[number]) < highest ? 2 : 1;
        if (weight != members[number].weight) {
            turn.give({.verb = Verb::Split, .member = leader, .to = number, .weight = weight});
        }
    }
}

}  // namespace

Strategy read_strategy(JsonView settings) {
    const auto hundredths = [&](std::string_view key, int most) {
        return read_fixed_point(settings[key], 0, most, kPercent);
    };
    return {.interval = settings["interval"].integer(1, kDay / kMinute),
            .unit = settings["unit"].choice(kUnits, "unit"),
            .economy = hundredths("economy", kMaxStrategyWeight),
            .army = hundredths("army", kMaxStrategyWeight),
            .defence = hundredths("defence", kMaxStrategyWeight),
            .research = hundredths("research", kMaxStrategyWeight),
            .fortify = hundredths("fortify", kMaxStrategyWeight),
            .training = hundredths("training", 1),
            .garrison = hundredths("garrison", 1),
            .warping = hundredths("warping", 1),
            .questing = hundredths("questing", 1),
            .margin = hundredths("margin", kMaxStrategyMargin),
            .hostility = hundredths("hostility", kMaxStrategyWeight),
            .greed = hundredths("greed", kMaxStrategyWeight),
            .cohesion = hundredths("cohesion", kMaxStrategyWeight),
            .encircling = hundredths("encircling", kMaxStrategyWeight)};
}

ResourceValuer::ResourceValuer(const Home& home) : rates_(home.output()) {
    for (Amount& rate : rates_.values) {
        rate = 1 + kIntervalWorth / (rate + kAssumedOutput);
    }
}

Amount ResourceValuer::worth(const Resources& resources) const {
    return std::inner_product(rates_.values.begin(), rates_.values.end(), resources.values.begin(),
                              Amount{0});
}

void lead_guild(const GuildTurn& turn, int member) {
    if (turn.guild().members[member].role != Role::Leader) {
        return;
    }
    rebalance_shares(turn, member);
    if (turn.guild().next_rival_at <= turn.season().now()) {
        const int rival = strongest_neighbor(turn);
        if (rival != kNoSeat) {
            turn.give({.verb = Verb::Rival, .member = member, .guild = rival});
        }
    }
}

int hostile_neighbors(const Season& season, const GalaxyNode& node, int guild) {
    return static_cast<int>(std::ranges::count_if(node.setup.neighbors, [&](Tile neighbor) {
        const int owner = neighbor == kNoTile ? kNoSeat : season.nodes()[neighbor].owner;
        return owner != kNoSeat && owner != guild;
    }));
}

}  // namespace tw::nodeworld
