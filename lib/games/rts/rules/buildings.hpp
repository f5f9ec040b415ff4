// Buildings: how they appear, grow wings and fall.
#pragma once

#include "games/rts/rules/world.hpp"

namespace tw::rts {

// Plot::building numbers them.
constexpr int kMostBuildings = 60'000;

// Units in the way are moved aside. This invalidates references to buildings.
Building& add_building(World& world, int faction, BuildingKind kind,
                       std::span<const Square> squares);

// Enters a building in its faction's sight, or takes it out.
void register_eyes(World& world, const Building& building, int change);

// These bring up to date what follows from the plots: a building's bounds and health, and the doors
// in and about a block.
void recount(World& world, int place);
void update_doors(World& world, Block block);

// The tile turns to dirt. With its last tile, a building loses its queue, cap and sight.
void raze(World& world, Square square);

// Whether all that could be walked between would still be if the block were closed.
template <typename CanWalk>
bool leaves_ways_open(Block block, CanWalk can_walk) {
    const Block ring = block.grown(1);
    int openings = 0;
    Square square = ring.low;
    for (const Square side : kSides) {
        for (; ring.contains(square + side); square = square + side) {
            openings += !can_walk(square) && can_walk(square + side) ? 1 : 0;
        }
    }
    return openings <= 1;
}

// The middle of the nearest clear place against the base's outside that blocks no way.
std::optional<Square> find_wing_site(const World& world, const Building& base);

void reserve_wing(World& world, const Building& base, bool is_reserved);
void start_wing(World& world, Building& base, Square middle);
void cancel_wing(World& world, Building& base);

// For the base at that place in World::buildings. If the ground is no longer clear, it cancels.
void finish_wing(World& world, int place);

bool can_afford(const Stock& bank, const Stock& cost);

// A negative `times` is a refund.
void pay(Faction& faction, const Stock& cost, int times = 1);

}  // namespace tw::rts
