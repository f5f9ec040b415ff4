// Generates a street: a lit road with a well and houses, and trees, ponds and fields between them.
#pragma once

#include "games/world/maps/floor_painter.hpp"

namespace tw::world {

struct Street {
    WorldArea area;
    Rect road;
    std::vector<Doorway> doors;  // One for each house.
};

// The street gets fewer houses than asked for if there is no room for them all.
Street make_street(std::string name, Dimensions size, int houses, Random& random);

// Covers the floor with grass and bare patches, and puts a wall round it.
void paint_meadow(FloorPainter& painter);

}  // namespace tw::world
