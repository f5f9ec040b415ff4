// A street: a lit road with a well, houses along it, and trees, ponds and fields between them.
#pragma once

#include "games/world/maps/plot.hpp"

namespace tw::world {

struct Street {
    Zone zone;
    Rect road;
    std::vector<Doorway> doors;  // One for each house.
};

// With as many of the houses as there is room for.
Street make_street(std::string name, Extent size, int houses, Random& random);

// Grass with bare patches, within a wall.
void lay_meadow(Plot& plot);

}  // namespace tw::world
