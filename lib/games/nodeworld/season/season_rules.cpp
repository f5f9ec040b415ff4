#include "games/nodeworld/season/season_rules.hpp"

namespace tw::nodeworld {
namespace {

constexpr int kMaxWarps = 100;
constexpr int kMaxYieldPercent = 10'000;

GuildRules read_guild_rules(JsonView json) {
    GuildRules guild{.members = json["members"].integer(1, kMaxMembers),
                     .officers = json["officers"].integer(0, kMaxMembers),
                     .rival_seconds = json["rival_seconds"].long_integer(0, kYear)};
    for (const auto& [name, role] : json["rights"].members()) {
        guild.rights[require_named(kVerbs, name, "order").value] = role.choice(kRoles, "role");
    }
    return guild;
}

NodeRules read_node_rules(JsonView json) {
    NodeRules nodes{
        .top_level = json["top_level"].integer(1, kMaxLevel),
        .garrison_per_level = json["garrison_per_level"].integer(0, kMaxUnits / kMaxLevel),
        .repair_seconds_per_level = json["repair_seconds_per_level"].long_integer(0, kDay),
        .connect_seconds = json["connect_seconds"].long_integer(0, kYear),
        .plunder_percent = json["plunder_percent"].integer(0, kPercent)};
    const int percent = json["yield_percent"].integer(0, kMaxYieldPercent);
    for (const auto& [name, terrain] : kNodeTerrains) {
        nodes.yields[terrain] = percent_of(read_resources(json["yields"][name]), percent);
    }
    return nodes;
}

}  // namespace

SeasonRules::SeasonRules(JsonView rules)
    : Rules(read_rules(rules)),
      days(rules["days"].integer(1, kYear / kDay)),
      step_seconds(rules["step_seconds"].long_integer(kMinute, kHour)),
      turn_ticks(rules["turn_ticks"].integer(1, kDay / kMinute)),
      stored_warps(rules["warps"]["stored"].integer(0, kMaxWarps)),
      warp_seconds(rules["warps"]["seconds"].long_integer(kMinute, kYear)),
      guild(read_guild_rules(rules["guild"])),
      nodes(read_node_rules(rules["nodes"])) {
    if (kHour % step_seconds != 0) {
        rules["step_seconds"].refuse("an hour must be a whole number of steps");
    }
}

}  // namespace tw::nodeworld
