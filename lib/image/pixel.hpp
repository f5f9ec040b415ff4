// The pixel that drawing works on: premultiplied ARGB in one native word, as cairo has it.
#pragma once

#include <algorithm>
#include <cstdint>

#include "core/color.hpp"

namespace tw {

using Pixel = std::uint32_t;

constexpr unsigned kAlphaShift = 24;
constexpr unsigned kRedShift = 16;
constexpr unsigned kGreenShift = 8;

constexpr Pixel pack_pixel(Pixel alpha, Pixel red, Pixel green, Pixel blue) {
    return alpha << kAlphaShift | red << kRedShift | green << kGreenShift | blue;
}

constexpr std::uint8_t alpha_of(Pixel pixel) {
    return static_cast<std::uint8_t>(pixel >> kAlphaShift);
}

// Scales every channel by share / 255, rounded. Each multiplication handles two channels.
constexpr Pixel scale_channels(Pixel pixel, std::uint8_t share) {
    constexpr Pixel kEveryOther = 0x00ff00ff;
    constexpr Pixel kHalves = 0x00800080;
    const auto pair = [share](Pixel channels) {
        const Pixel product = (channels & kEveryOther) * share + kHalves;
        return (product + (product >> kGreenShift & kEveryOther)) >> kGreenShift & kEveryOther;
    };
    return pair(pixel) | pair(pixel >> kGreenShift) << kGreenShift;
}

// Porter and Duff's "over": `top` painted onto `bottom`.
constexpr Pixel over(Pixel top, Pixel bottom) {
    return top + scale_channels(bottom, Color::kFull - alpha_of(top));
}

constexpr Pixel to_pixel(Color color) {
    return scale_channels(pack_pixel(Color::kFull, color.red, color.green, color.blue),
                          color.alpha);
}

// Multiplies two colours channel by channel, as tinted glass does.
constexpr Color multiply_colors(Color color, Color tint) {
    const auto product = [](std::uint8_t first, std::uint8_t second) {
        return static_cast<std::uint8_t>(scale_channels(first, second));
    };
    return {product(color.red, tint.red), product(color.green, tint.green),
            product(color.blue, tint.blue), product(color.alpha, tint.alpha)};
}

constexpr Color to_color(Pixel pixel) {
    const Color stored = rgb(pixel, alpha_of(pixel));
    if (stored.alpha == Color::kFull || stored.alpha == 0) {
        return stored;
    }
    const auto restored = [&](int channel) {
        const int value = (channel * Color::kFull + stored.alpha / 2) / stored.alpha;
        return static_cast<std::uint8_t>(std::min<int>(value, Color::kFull));
    };
    return {restored(stored.red), restored(stored.green), restored(stored.blue), stored.alpha};
}

}  // namespace tw
