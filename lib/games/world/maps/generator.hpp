// Seeded worlds. The player can walk to every room, portal, NPC and item of each.
#pragma once

#include <optional>

#include "games/world/model/world.hpp"

namespace tw::world {

constexpr int kLatestWorldGenerator = 1;

enum class Template : std::uint8_t { Village, Dungeon, House, Arena, Empty };

constexpr NameTable<Template, 5> kTemplates = {{{"village", Template::Village},
                                                {"dungeon", Template::Dungeon},
                                                {"house", Template::House},
                                                {"arena", Template::Arena},
                                                {"empty", Template::Empty}}};

constexpr Extent kSmallestWorld = {200, 160};
constexpr int kLargestWorldSide = 1000;
constexpr int kMostGeneratedNpcs = 200;

struct WorldOptions {
    Template plan = Template::Village;

    // Both are about the area where the players start. Each template has its own defaults.
    std::optional<Extent> size;
    std::optional<int> npcs;

    std::optional<std::string> name;
};

Project generate_world(const WorldOptions& options, Seed seed);

}  // namespace tw::world
