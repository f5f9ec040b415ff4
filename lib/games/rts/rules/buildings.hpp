// How buildings are added, paid for, upgraded with wings and destroyed.
#pragma once

#include "games/rts/rules/world.hpp"

namespace tw::rts {

// The limit keeps every index within SquareState::building.
constexpr int kMaxBuildings = 60'000;

// Adds a finished building and moves units aside. This invalidates references to buildings.
Building& add_building(World& world, int faction, BuildingKind kind,
                       std::span<const Coord> squares);

// Adds the building to its faction's sight if `delta` is 1, or removes it if that is -1.
void register_sight(World& world, const Building& building, int delta);

// These recompute what is derived from the map: a building's bounds, tile count and health, and the
// drop-off squares in and around a rectangle.
void update_building_totals(World& world, int index);
void update_drop_offs(World& world, Rect rect);

// Turns one tile of a building to dirt. With its last tile, it loses its queue, cap and sight.
void raze(World& world, Coord square, int by_seat = kNoSeat);

// Whether the walkable squares around the rectangle would stay connected if it were blocked.
bool keeps_paths_open(const World& world, Rect rect);

// Returns the middle of the nearest clear site that touches the base's outside and blocks no path.
std::optional<Coord> find_wing_site(const World& world, const Building& base);

// Starting a wing pays for it and reserves its site, and cancelling it undoes both.
void reserve_wing(World& world, const Building& base, bool is_reserved);
void start_wing(World& world, Building& base, Coord middle);
void cancel_wing(World& world, Building& base);

// Completes the wing of World::buildings[index], or cancels it if the site is no longer clear.
void finish_wing(World& world, int index);

bool can_afford(const Stock& bank, const Stock& cost);

// Takes the cost from the faction's bank. A negative `times` is a refund.
void pay(Faction& faction, const Stock& cost, int times = 1);

}  // namespace tw::rts
