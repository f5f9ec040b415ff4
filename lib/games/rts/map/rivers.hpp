// Rivers that wind from the ocean, or the map's edge, up into the mountains.
#pragma once

#include "games/rts/map/draft.hpp"

namespace tw::rts {

// All water on the draft so far is taken for ocean or river.
void add_rivers(Draft& draft);

}  // namespace tw::rts
