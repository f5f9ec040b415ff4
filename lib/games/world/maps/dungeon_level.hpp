// Generates a level of a dungeon: rooms, joined by corridors so that every one can be reached.
#pragma once

#include "games/world/maps/floor_painter.hpp"

namespace tw::world {

struct DungeonLevel {
    WorldArea area;
    std::vector<Rect> rooms;  // From the one with the entrance to the one with the exit.
    Doorway entrance;
    Doorway exit;
};

DungeonLevel make_dungeon_level(std::string name, Dimensions size, Random& random);

}  // namespace tw::world
