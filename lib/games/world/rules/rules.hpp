// The settings of the game, as data/world.json gives them. For the rules of items, see model/rule.
#pragma once

#include <array>
#include <optional>

#include "games/world/model/entity.hpp"

namespace tw::world {

constexpr std::string_view kGameName = "world";

// What blocks movement: only walls, or all that is stored as solid, even grass and planks.
enum class Collision : std::uint8_t { Walls, Solid };

// All that decides where a player can get to.
struct MovementRules {
    Collision collision = Collision::Walls;
    Fixed speed = 0;  // The distance walked in a tick.
    bool needs_stairs = false;
};

struct NpcRules {
    Fixed patrol_speed = 0;
    Fixed patrol_reach = 0;
    int patrol_rest_ticks = 0;
    Fixed chase_speed = 0;
    Fixed sight = 0;
    Fixed give_up = 0;
    Fixed reach = 0;
    int attack_ticks = 0;
};

struct LootDrop {
    std::string item;
    int thousandths = 0;
};

struct LootTable {
    int least_gold = 0;
    int most_gold = 0;
    std::vector<LootDrop> drops;  // Rolled in order, until one falls.
};

struct Rules {
    std::int64_t ticks = 0;
    bool scripted = false;
    int turn_ticks = 1;
    std::optional<std::string> start;
    int time = 0;
    int hp = 0;
    MovementRules movement;
    NpcRules npc;
    std::vector<Ware> wares;
    std::array<LootTable, kNpcKinds.size()> loot_tables;  // By EntityKind.
};

Rules read_rules(JsonView json);

}  // namespace tw::world
