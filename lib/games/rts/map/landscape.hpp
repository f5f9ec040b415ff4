// The lie of the land: where the players start, and the ocean, ranges, lakes, rivers and forests.
#pragma once

#include "games/rts/map/draft.hpp"

namespace tw::rts {

void shape_landscape(Draft& draft);

}  // namespace tw::rts
