// Turns the lighting of a world into the layer and things that the pixel art renderer draws.
#pragma once

#include "games/world/rules/cell_map.hpp"

namespace tw::world {

// Fills the glow layer. Each emissive cell lights its surroundings and keeps its own full colour.
void paint_glow(const CellMap& cell_map, int floor, Area& floor_area);

Thing ambient_thing(const WorldArea& area, int time);

// A light shines from the middle of its cell.
Thing glow_thing(const PointLight& light);

}  // namespace tw::world
