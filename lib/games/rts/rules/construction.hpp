// The workers' other jobs: building, repairing and tunnelling.
#pragma once

#include "games/rts/rules/movement.hpp"

namespace tw::rts {

// Pays for Unit::site and reserves it, or undoes both.
void take_site(World& world, Unit& builder);
void abandon_site(World& world, Unit& builder);

// These plans go to World::planned.
Plan plan_to_site(const World& world, const Unit& builder, const Site& site);
Plan plan_to_tunnel(const World& world, const Unit& digger, Square start);
bool plan_tunnel(const World& world, int faction, Square start, Square end);

// The nearest damaged tile of the faction's buildings, within so many tiles.
std::optional<Square> nearest_damage(const World& world, int faction, Square from, int radius);

// These act for a worker that is ready. `finished` is what it has just spent its time on.
void build(World& world, Unit& worker, Stage finished);
void repair(World& world, Unit& worker, Stage finished);
void tunnel(World& world, Unit& worker, Stage finished);

}  // namespace tw::rts
