// What buildings do with their time: bases and armories train units, and huts send raiders.
#pragma once

#include "games/rts/rules/world.hpp"

namespace tw::rts {

// A unit is paid for as it joins the queue, and refunded if it is taken off.
void enqueue(World& world, Building& building);
void dequeue(World& world, Building& building);

// The time from one of a hut's raiders to the next.
Time draw_raid_gap(World& world);

// Finishes the units and wings that are due in this tick.
void run_buildings(World& world);

}  // namespace tw::rts
