// Where a sensible player puts a building: the capital in the middle, turrets spread round it,
// walls where they shield both, and the rest packed outside as something to shoot through.
#pragma once

#include <optional>

#include "core/random.hpp"
#include "games/nodeworld/base/base.hpp"

namespace tw::nodeworld {

// Empty if the building fits nowhere. With `whim`, any site that is nearly the best may be chosen.
std::optional<Footprint> choose_site(const Base& base, BuildingKind kind, const Rules& rules,
                                     Random* whim = nullptr);

}  // namespace tw::nodeworld
