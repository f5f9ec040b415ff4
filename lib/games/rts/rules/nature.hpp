// What happens by itself: jets erupt, and felled trees grow again.
#pragma once

#include "games/rts/rules/world.hpp"

namespace tw::rts {

// Runs the eruptions and regrowth that are due in this tick.
void run_nature(World& world);

}  // namespace tw::rts
