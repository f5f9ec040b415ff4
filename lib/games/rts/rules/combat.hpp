// How fighters choose their targets, close in and strike.
#pragma once

#include "games/rts/rules/world.hpp"

namespace tw::rts {

// Returns the nearest enemy unit that the faction sees within `radius`, which is in thousandths of
// a tile, or null. Raiders see everything.
const Unit* nearest_enemy(const World& world, int faction, Coord center, int radius);

// Each of these takes the next action of a ready unit with the job that it is named for.
void attack(World& world, Unit& soldier);
void guard_or_assault(World& world, Unit& soldier);  // It serves Assault, Defend and Patrol.
void raid(World& world, Unit& raider);

// Lets a worker that was hit strike back. Call it once a tick, whatever the worker's job.
void fight_back(World& world, Unit& worker);

}  // namespace tw::rts
