// The galactic map before a season: hexagonal nodes, each with a terrain and a level. As a project
// it is any board of hexagons in the palette "galaxy", with an outpost on each node.
#pragma once

#include <vector>

#include "games/nodeworld/season/season_rules.hpp"
#include "project/project.hpp"

namespace tw::nodeworld {

constexpr std::string_view kGalaxyPalette = "galaxy";
constexpr std::string_view kOutpost = "outpost";
constexpr int kLatestGalaxyGenerator = 1;
constexpr int kDefaultGalaxyRadius = 6;
constexpr int kMaxGalaxyRadius = 40;
constexpr int kMaxNodes = 5000;
constexpr int kNodeSides = 6;

// A node as the map defines it, before the season begins.
struct NodeSetup {
    Coord address;  // Its column and row: q and r on a hexagonal board.
    Point center;
    std::array<Tile, kNodeSides> neighbors{};
    NodeTerrain terrain = NodeTerrain::Meadows;
    int level = 1;
    int owner = kNoSeat;
};

// Returns the nodes by tile. Fails unless the project is a galaxy that suits the rules and the
// number of guilds.
std::vector<NodeSetup> read_galaxy(const Project& map, const SeasonRules& rules, int guilds);

// Terrains are drawn evenly. Levels rise from 1 at the rim to `top_level` in the middle.
Project generate_galaxy(int radius, int top_level, Seed seed);

// The thing that stands for a node's buildings on a map or in a picture.
Thing node_thing(const Grid& grid, Tile tile, std::string_view kind, int level);

}  // namespace tw::nodeworld
