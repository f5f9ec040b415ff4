// The archived fields of a season.

#include "games/nodeworld/base/archiving.hpp"
#include "games/nodeworld/season/season.hpp"

namespace tw::nodeworld {

void Season::archive(Archive& archive) {
    archive.number("step", step_, {0, rules_.steps()});
    archive.random("drops", quest_context_.drops);
    archive.each("nodes", nodes_, [&](GalaxyNode& node) { archive_node(archive, node); });
    archive.each("guilds", guilds_, [&](Guild& guild) { archive_guild(archive, guild); });
    if (archive.loading()) {
        recount_from_nodes(archive);
    }
}

void Season::archive_node(Archive& archive, GalaxyNode& node) {
    const Archive::Range members{kNobody, rules_.guild.members - 1};
    archive.number("owner", node.owner, {kNoSeat, std::ssize(guilds_) - 1});
    // Only the levels of a node's buildings ever change.
    archive.each("buildings", node.base.buildings, [&](Building& building) {
        archive.number("level", building.level, {1, kMaxLevel});
        archive.number("ready_at", building.ready_at, kNotNegative);
        archive.require(building.effective_level(now()) > 0, "a node's building is missing");
    });
    archive_army(archive, "garrison", node.garrison);
    archive.number("link", node.connected_member, members);
    archive.number("attacked_until", node.attacked_until, kNotNegative);
    archive.number("repaired_at", node.repaired_at, kNotNegative);
    archive_army(archive, "labourers", node.repair_crew);
    archive.number("captor", node.captor, members);
    archive.require(node.owner != kNoSeat || (!node.is_connected() && node.captor == kNobody),
                    "an unclaimed node has no members");
}

void Season::archive_guild(Archive& archive, Guild& guild) {
    archive.number("rival", guild.rival, {kNoSeat, std::ssize(guilds_) - 1});
    archive.number("next_rival_at", guild.next_rival_at, kNotNegative);
    archive.number("first_capture_at", guild.first_capture_at, kNotNegative);
    archive_resources(archive, "undivided", guild.undivided);
    archive.numbers("tallies", guild.stats.values, kNotNegative);
    archive.each("members", guild.members, [&](Member& member) {
        archive.group("home", [&] { member.home.archive(archive); });
        archive.require(member.home.now() == now(), "a member's clock differs from the season's");
        archive.number("role", member.role, range_of(kRoles));
        archive.number("weight", member.weight, {0, kMaxShareWeight});
        archive.number("warps", member.warps, {0, max_warps(member)});
        archive.number("next_warp_at", member.next_warp_at, kNotNegative);
        archive.number("attacking_until", member.attacking_until, kNotNegative);
        archive.number("next_connection_at", member.next_connection_at, kNotNegative);
    });
}

// A guild's count of nodes and a member's connection follow from the nodes.
void Season::recount_from_nodes(const Archive& archive) {
    for (Guild& guild : guilds_) {
        guild.nodes = 0;
        for (Member& member : guild.members) {
            member.node = kNoTile;
        }
    }
    for (const GalaxyNode& node : nodes_) {
        if (node.owner != kNoSeat) {
            ++guilds_[node.owner].nodes;
        }
        if (node.is_connected()) {
            Member& member = guilds_[node.owner].members[node.connected_member];
            archive.require(member.node == kNoTile && member.home.capital_level() > 0,
                            "a connection needs a member of its own, with a capital");
            member.node = tile_of(node);
        }
    }
}

}  // namespace tw::nodeworld
