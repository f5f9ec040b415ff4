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

// From 0 for black to 1 for white, by the weights of Rec. 601.
inline double brightness(Color color) {
    return (0.299 * color.red + 0.587 * color.green + 0.114 * color.blue) / Color::kFull;
}

// For text on this background.
inline Color ink_on(Color background) {
    return brightness(background) < 0.5 ? kPaper : kInk;
}

}  // namespace tw
