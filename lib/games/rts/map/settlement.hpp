// What makes a landscape a map to play on: bases, the passes between them, jets and huts.
#pragma once

#include "games/rts/map/draft.hpp"

namespace tw::rts {

// Why a draft is given up. Empty if all is well.
using Flaw = std::string_view;

Flaw settle(Draft& draft);

}  // namespace tw::rts
