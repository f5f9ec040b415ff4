// Cutting, mining and hauling, dropped loads, and idle workers.
#pragma once

#include "games/rts/rules/world.hpp"

namespace tw::rts {

// Whether the faction knows of the resource there, has no worker on it, and could stand to work it.
bool is_open_source(const World& world, int faction, Square square, Resource resource);

struct Prospect {
    Square source;
    Square stand;
};

// The open source nearest to the worker, if one is near enough to be looked for. The steps to it go
// to World::planned.
std::optional<Prospect> nearest_source(const World& world, const Unit& worker, Resource resource);

void claim(World& world, Unit& worker, Square source);

// These act for a unit that is ready. `finished` is what it has just spent its time on.
void harvest(World& world, Unit& worker, Stage finished);
void idle(World& world, Unit& unit, Stage finished);

// Leaves any load as a pile.
void drop_load(World& world, Unit& worker);

// An empty-handed worker with nothing better to do takes one unit of a pile, to haul it home.
void pick_up_pile(World& world, Unit& worker);

}  // namespace tw::rts
