// The workers' jobs of cutting, mining and hauling, and what idle workers do.
#pragma once

#include "games/rts/rules/world.hpp"

namespace tw::rts {

// Whether the faction knows of the resource there, has no worker on it, and could stand to work it.
bool is_available_source(const World& world, int faction, Coord square, Resource resource);

// A tree or deposit, and the square that a worker stands on to harvest it.
struct HarvestTarget {
    Coord source;
    Coord stand;
};

// Returns the available source nearest to the worker, if one is within the search range. The steps
// to it go to World::planned_route.
std::optional<HarvestTarget> nearest_source(const World& world, const Unit& worker,
                                            Resource resource);

// Makes the source the worker's target, and keeps the faction's other workers off it.
void claim(World& world, Unit& worker, Coord source);

// Each of these takes the next action of a ready unit. `finished` is the activity that just ended.
void harvest(World& world, Unit& worker, Activity finished);
void idle(World& world, Unit& unit, Activity finished);

// Drops the worker's load, if it has one, on the nearest pile that has room.
void drop_load(World& world, Unit& worker);

// An empty-handed worker with nothing better to do takes one unit of a pile, to haul it home.
void pick_up_pile(World& world, Unit& worker);

}  // namespace tw::rts
