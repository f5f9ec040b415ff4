// A strategy's settings, its sense of worth, and the leader's duties.

#include "games/nodeworld/season/strategy.hpp"

#include <cmath>

namespace tw::nodeworld {
namespace {

constexpr int kHeaviestTaste = 100;
constexpr int kWidestMarginTaste = 10;

// What one interval's output of a resource is worth.
constexpr Amount kIntervalWorth = 1'000'000;

// Keeps a resource that nothing makes yet from being priceless.
constexpr Amount kAssumedOutput = 20;

// The neighbour with the most points; nobody if the guild has none.
int strongest_neighbor(const GuildTurn& turn) {
    const Season& season = turn.season();
    const auto points = [&](int guild) { return season.guilds()[guild].tallies[Tally::Points]; };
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
void even_out(const GuildTurn& turn, int leader) {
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
        return static_cast<int>(std::lround(settings[key].number(0, most) * kPercent));
    };
    return {.interval = settings["interval"].integer(1, kDay / kMinute),
            .unit = settings["unit"].choice(kUnits, "unit"),
            .economy = hundredths("economy", kHeaviestTaste),
            .army = hundredths("army", kHeaviestTaste),
            .defence = hundredths("defence", kHeaviestTaste),
            .research = hundredths("research", kHeaviestTaste),
            .fortify = hundredths("fortify", kHeaviestTaste),
            .training = hundredths("training", 1),
            .garrison = hundredths("garrison", 1),
            .warping = hundredths("warping", 1),
            .questing = hundredths("questing", 1),
            .margin = hundredths("margin", kWidestMarginTaste),
            .hostility = hundredths("hostility", kHeaviestTaste),
            .greed = hundredths("greed", kHeaviestTaste),
            .cohesion = hundredths("cohesion", kHeaviestTaste),
            .encircling = hundredths("encircling", kHeaviestTaste)};
}

Appraiser::Appraiser(const Homestead& home) : rates_(home.output()) {
    for (Amount& rate : rates_.values) {
        rate = 1 + kIntervalWorth / (rate + kAssumedOutput);
    }
}

Amount Appraiser::worth(const Resources& resources) const {
    return std::inner_product(rates_.values.begin(), rates_.values.end(), resources.values.begin(),
                              Amount{0});
}

void lead_guild(const GuildTurn& turn, int member) {
    if (turn.guild().members[member].role != Role::Leader) {
        return;
    }
    even_out(turn, member);
    if (turn.guild().next_rival_at <= turn.season().now()) {
        const int rival = strongest_neighbor(turn);
        if (rival != kNoSeat) {
            turn.give({.verb = Verb::Rival, .member = member, .guild = rival});
        }
    }
}

int hostile_neighbors(const Season& season, const GalaxyNode& node, int guild) {
    return static_cast<int>(std::ranges::count_if(node.site.neighbors, [&](Tile neighbor) {
        const int owner = neighbor == kNoTile ? kNoSeat : season.nodes()[neighbor].owner;
        return owner != kNoSeat && owner != guild;
    }));
}

}  // namespace tw::nodeworld
