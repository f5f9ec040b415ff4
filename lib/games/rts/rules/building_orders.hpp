// The orders that buildings take: to train, to upgrade, and to cancel either.
#pragma once

#include "games/rts/rules/orders.hpp"

namespace tw::rts {

// This is the part of give_order() that handles them.
Refusal give_building_order(World& world, int seat, const Order& order);

}  // namespace tw::rts
