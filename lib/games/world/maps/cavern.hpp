// A level of a dungeon: rooms, joined by corridors so that every one can be reached.
#pragma once

#include "games/world/maps/plot.hpp"

namespace tw::world {

struct Cavern {
    Zone zone;
    std::vector<Rect> rooms;  // From the one with the entrance to the one with the exit.
    Doorway entrance;
    Doorway exit;
};

Cavern make_cavern(std::string name, Extent size, Random& random);

}  // namespace tw::world
