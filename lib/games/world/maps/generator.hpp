// Generates worlds from a seed. The player can walk to every room, portal, NPC and item of each.
#pragma once

#include <optional>

#include "core/enum_names.hpp"
#include "games/world/model/world.hpp"

namespace tw::world {

constexpr int kLatestWorldGenerator = 1;

enum class WorldTemplate : std::uint8_t { Village, Dungeon, House, Arena, Empty };

constexpr auto kTemplates = enum_names(WorldTemplate::Village, WorldTemplate::Empty,
                                       {"village", "dungeon", "house", "arena", "empty"});

constexpr Dimensions kSmallestWorld = {200, 160};
constexpr int kLargestWorldSide = 1000;
constexpr int kMaxGeneratedNpcs = 200;

struct WorldOptions {
    WorldTemplate world_template = WorldTemplate::Village;

    // These two apply to the area where the players start. Each template has its own defaults.
    std::optional<Dimensions> size;
    std::optional<int> npcs;

    std::optional<std::string> name;
};

Project generate_world(const WorldOptions& options, Seed seed);

}  // namespace tw::world
