// The light of a world, as the layer and things that project/pixel_art.hpp names.
#pragma once

#include "games/world/rules/ground.hpp"

namespace tw::world {

// Every emissive cell of the floor is a light, and keeps its own full colour.
void paint_glow(const Ground& ground, int floor, Area& area);

Thing ambient_thing(const Zone& zone, int time);

// A lamp shines from the middle of its cell.
Thing glow_thing(const Lamp& lamp);

}  // namespace tw::world
