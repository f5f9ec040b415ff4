// The inside of a building: rooms with doors between them, stairs, windows, furniture and light.
#pragma once

#include "games/world/maps/plot.hpp"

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
    Zone zone;
    std::vector<Rect> rooms;  // The same on every floor.
    Doorway entrance;
};

Building make_building(std::string name, Extent size, int floors, const BuildingStyle& style,
                       Random& random);

}  // namespace tw::world
