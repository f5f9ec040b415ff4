// Cuts passes through forest, rock and water, so that every start can walk to the others.
#pragma once

#include "games/rts/map/builder.hpp"
#include "games/rts/map/region.hpp"

namespace tw::rts {

// What a pass pays to enter a square, whose terrain is at most Water in the order of the enum.
int cost_of_opening(TerrainKind terrain, PlaneIndex index);

// Returns the cheapest path from `from` to any square of the region, last square first and without
// `from`. It is empty if there is no such path.
std::vector<PlaneIndex> find_pass(const Land& land, Coord from, const Region& region);

void connect_starts(MapBuilder& builder);

}  // namespace tw::rts
