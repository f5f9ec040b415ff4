// The layers of an RTS map beside its terrain. The game writes them, and pictures shade by them.
#pragma once

#include <string>
#include <string_view>

#include <fmt/core.h>

namespace tw {

constexpr std::string_view kRtsPalette = "rts";

constexpr std::string_view kWoodLayer = "wood";          // 1 to 5, on forest.
constexpr std::string_view kVireliumLayer = "virelium";  // 1 to 10, on dirt or stumps.
constexpr std::string_view kCrossingLayer = "crossing";  // kFord, on dirt in a river's bed.
constexpr std::string_view kFord = "ford";

// On the buildings of a match in progress: a seat from 1, and the percentage of health lost.
constexpr std::string_view kOwnerLayer = "owner";
constexpr std::string_view kDamageLayer = "damage";

// Where a seat remembers a tile that has since changed: the terrain, and then its wood, Virelium
// or owner, such as "forest 3".
inline std::string memory_layer(int seat) {
    return fmt::format("memory:{}", seat + 1);
}

}  // namespace tw
