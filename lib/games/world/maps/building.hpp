// Generates the inside of a building: rooms, doors, stairs, windows, furniture and lights.
#pragma once

#include "games/world/maps/floor_painter.hpp"

namespace tw::world {

struct BuildingStyle {
    MaterialId outer_wall;
    MaterialId inner_wall;
    MaterialId floor;
    bool is_lived_in;  // If not, it has tombs in place of furniture, and no windows.
};

constexpr BuildingStyle kHomeStyle = {Stone, Wood, Plank, true};
constexpr BuildingStyle kCryptStyle = {Brick, Brick, Cobble, false};

struct Building {
    WorldArea area;
    std::vector<Rect> rooms;  // The same on every floor.
    Doorway entrance;
};

Building make_building(std::string name, Dimensions size, int floors, const BuildingStyle& style,
                       Random& random);

}  // namespace tw::world
