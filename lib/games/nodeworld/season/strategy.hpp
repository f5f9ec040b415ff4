// The built-in guild bots. They all run the same code, and differ only in their Strategy.
#pragma once

#include "games/nodeworld/season/guild_bot.hpp"

namespace tw::nodeworld {

// All numbers but the interval are the settings in hundredths.
struct Strategy {
    int interval = 1;
    UnitKind unit = UnitKind::Marine;

    // It buys what has the lowest price for its weight.
    int economy = 0;
    int army = 0;
    int defence = 0;
    int research = 0;
    int fortify = 0;

    int training = 0;  // The share of its stock that goes to units in a turn.
    int garrison = 0;  // How full it keeps the garrisons on its border.
    int warping = 0;   // The chance that it looks for a target in a turn.
    int questing = 0;  // Likewise for a quest.
    int margin = 0;    // The least share of the estimated need with which it tries a siege.

    // What draws it to a target, beside the node's level.
    int hostility = 0;
    int greed = 0;
    int cohesion = 0;
    int encircling = 0;
};

// Fails on a setting that is out of range.
Strategy read_strategy(JsonView settings);

// Puts all resources on one scale: the time that a home takes to make them.
class ResourceValuer {
public:
    explicit ResourceValuer(const Home& home);

    Amount worth(const Resources& resources) const;

private:
    Resources rates_;
};

// The three parts of a member's turn.
void lead_guild(const GuildTurn& turn, int member);
void wage_war(const GuildTurn& turn, int member, const Strategy& strategy, Random& random);
void manage_home(const GuildTurn& turn, int member, const Strategy& strategy);

// Each node is assigned to one member. This visits those of the member's nodes that can be
// garrisoned or fortified now.
template <typename Visit>
void for_assigned_nodes(const GuildTurn& turn, int member, const Visit& visit) {
    const Season& season = turn.season();
    for (std::size_t tile = member; tile < season.nodes().size();
         tile += turn.rules().guild.members) {
        const GalaxyNode& node = season.nodes()[tile];
        if (node.owner == turn.seat() && !node.is_connected() && !season.is_under_repair(node)) {
            visit(node);
        }
    }
}

// How many of a node's neighbours belong to other guilds.
int hostile_neighbors(const Season& season, const GalaxyNode& node, int guild);

}  // namespace tw::nodeworld
