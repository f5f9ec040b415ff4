// The numbers of a season, on top of those of bases and sieges. Their defaults are in
// data/season.json.
#pragma once

#include "games/nodeworld/player/order.hpp"

namespace tw::nodeworld {

constexpr Seconds kDefaultStep = 20 * kMinute;

enum class NodeTerrain : std::uint8_t { Meadows, Mountains, Caves, Radioactive, Desert };

inline constexpr auto kNodeTerrains =
    enum_names(NodeTerrain::Meadows, NodeTerrain::Desert,
               {"meadows", "mountains", "caves", "radioactive", "desert"});

struct GuildRules {
    int members = 1;
    int officers = 0;
    Seconds rival_seconds = 0;
    EnumMap<kVerbs, Role> rights;  // The lowest role that may give each order.
};

struct NodeRules {
    int top_level = 1;
    int garrison_per_level = 0;
    Seconds repair_seconds_per_level = 0;
    Seconds connect_seconds = 0;
    int plunder_percent = 0;
    EnumMap<kNodeTerrains, Resources> yields;  // What a node of level 1 yields in an hour.
};

struct SeasonRules : Rules {
    explicit SeasonRules(JsonView rules);

    int steps() const { return static_cast<int>(days * kDay / step_seconds); }

    int days;
    Seconds step_seconds;
    int turn_ticks;
    int stored_warps;
    Seconds warp_seconds;
    GuildRules guild;
    NodeRules nodes;
};

}  // namespace tw::nodeworld
