// How fighters choose their targets, close in and strike.
#pragma once

#include "games/rts/rules/world.hpp"

namespace tw::rts {

// Whether the seat has seen a tile of the building that it still believes to stand.
bool knows_of(const World& world, int seat, const Building& building);

// The nearest unit of another faction within `radius` (in thousandths of a tile) that the faction
// sees. Raiders see everything.
const Unit* nearest_foe(const World& world, int faction, Square center, int radius);

// These act for a soldier or raider that is ready.
void attack(World& world, Unit& soldier);
void keep_watch(World& world, Unit& soldier);  // For Assault, Defend and Patrol.
void raid(World& world, Unit& raider);

// For an angry worker, once a tick, whatever else it does.
void fight_back(World& world, Unit& worker);

}  // namespace tw::rts
