// Chooses where a sensible player would put a building: the capital in the middle, turrets spread
// round it, walls where they shield both, and the rest packed outside as obstacles.
#pragma once

#include <optional>

#include "core/random.hpp"
#include "games/nodeworld/base/base.hpp"

namespace tw::nodeworld {

// Returns the best free footprint, or none if the building fits nowhere. With `jitter`, any
// footprint that is nearly the best may be chosen.
std::optional<Rect> choose_placement(const Base& base, BuildingKind kind, const Rules& rules,
                                     Random* jitter = nullptr);

}  // namespace tw::nodeworld
