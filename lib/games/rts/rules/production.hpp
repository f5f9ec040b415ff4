// Production: bases and armories train units, and huts send out raiders.
#pragma once

#include "games/rts/rules/world.hpp"

namespace tw::rts {

// A unit is paid for as it joins the queue, and refunded if it is taken off.
void enqueue(World& world, Building& building);
void dequeue(World& world, Building& building);

// Draws the random time until a hut's next raider.
Time draw_raid_interval(World& world);

// Finishes the units and wings that are due in this tick.
void run_buildings(World& world);

}  // namespace tw::rts
