// Estimates that an attacker can make about a base without fighting it.
#pragma once

#include "games/nodeworld/siege/battle.hpp"

namespace tw::nodeworld {

// Roughly how many of these units take the base. Two forces that shoot at each other are matched
// when the products of their firepower and their health are, so the answer is a square root.
int estimated_need(const Defence& defence, UnitKind unit, const Rules& rules);

// The side from which the way to the capital is shortest and least under fire.
Side weakest_side(const Base& base, bool flying, const Rules& rules);

}  // namespace tw::nodeworld
