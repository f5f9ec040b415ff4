// The few colours that views share, and choosing one that shows against another.
#pragma once

#include <cmath>

#include "core/color.hpp"

namespace tw {

constexpr Color kClear = rgb(0x000000, 0);
constexpr Color kInk = rgb(0x22262e);
constexpr Color kPaper = rgb(0xfffdf7);
constexpr Color kPencil = rgb(0x7b828c);

inline Color with_opacity(Color color, double share) {
    color.alpha = static_cast<std::uint8_t>(std::lround(color.alpha * share));
    return color;
}

// Returns a colour for text that shows on this background, judged by the luma of Rec. 601.
inline Color ink_on(Color background) {
    const double luma = 0.299 * background.red + 0.587 * background.green + 0.114 * background.blue;
    return luma / Color::kFull < 0.5 ? kPaper : kInk;
}

}  // namespace tw
