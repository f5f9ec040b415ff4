// The orders that buildings take: to train, to upgrade, and to cancel either.
#pragma once

#include "games/rts/rules/orders.hpp"

namespace tw::rts {

Refusal give_building_order(World& world, int seat, const Order& order);

}  // namespace tw::rts
