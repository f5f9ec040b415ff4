// The palette of an RTS map, and its layers beside the terrain. The game writes the layers, and
// data/palettes/rts.json says how they shade a picture.
#pragma once

#include <string_view>

namespace tw::rts {

constexpr std::string_view kRtsPalette = "rts";

constexpr std::string_view kWoodLayer = "wood";          // 1 to 5, on forest.
constexpr std::string_view kVireliumLayer = "virelium";  // 1 to 10, on dirt or stumps.
constexpr std::string_view kCrossingLayer = "crossing";  // kFord, on dirt in a river's bed.
constexpr std::string_view kFord = "ford";

// On the buildings of a match in progress: a seat from 1, and the percentage of health lost.
constexpr std::string_view kOwnerLayer = "owner";
constexpr std::string_view kDamageLayer = "damage";

}  // namespace tw::rts
