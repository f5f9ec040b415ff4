// The stages that build a map, in the order in which the generator runs them.
#pragma once

#include <string_view>

#include "games/rts/map/builder.hpp"

namespace tw::rts {

// The reason why an attempt at a map is rejected. It is empty if there is none.
using Flaw = std::string_view;

// Chooses the starts, and adds ocean, rock, rivers, lakes and forest.
void shape_landscape(MapBuilder& builder);
// shape_landscape calls this before it adds lakes, since it takes all water for ocean or river.
void add_rivers(MapBuilder& builder);
// Adds the bases, the passes that connect them, the jets and the huts.
Flaw place_features(MapBuilder& builder);

}  // namespace tw::rts
