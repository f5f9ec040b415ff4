// The workers' jobs of building, repairing and tunnelling.
#pragma once

#include "games/rts/rules/movement.hpp"

namespace tw::rts {

// Marks the squares of the builder's site as reserved by its faction, or frees them.
void reserve_site(World& world, const Unit& builder, bool is_reserved);
// Pays for the builder's site and reserves it, or refunds and frees it.
void commit_site(World& world, const Unit& builder, bool is_committed);

// These write their steps to World::planned_route. plan_tunnel returns whether it found a way.
WalkPlan plan_to_site(const World& world, const Unit& builder, const BuildSite& site);
WalkPlan plan_to_tunnel(const World& world, const Unit& digger, Coord start);
bool plan_tunnel(const World& world, int faction, Coord start, Coord end);

// Returns the nearest damaged tile of the faction's buildings within `radius` tiles.
std::optional<Coord> nearest_damage(const World& world, int faction, Coord from, int radius);

// Each of these takes a ready worker's next action. `finished` is the activity that just ended.
void build(World& world, Unit& worker, Activity finished);
void repair(World& world, Unit& worker, Activity finished);
void tunnel(World& world, Unit& worker, Activity finished);

}  // namespace tw::rts
