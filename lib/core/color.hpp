// An sRGB colour with opacity.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tw {

struct Color {
    static constexpr std::uint8_t kFull = 255;

    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = kFull;

    bool operator==(const Color&) const = default;
};

constexpr unsigned kChannelBits = 8;

constexpr Color rgb(std::uint32_t value, std::uint8_t alpha = Color::kFull) {
    return {static_cast<std::uint8_t>(value >> (2 * kChannelBits)),
            static_cast<std::uint8_t>(value >> kChannelBits), static_cast<std::uint8_t>(value),
            alpha};
}

// The inverse of rgb().
constexpr std::uint32_t color_number(Color color) {
    return (std::uint32_t{color.red} << (2 * kChannelBits)) |
           (std::uint32_t{color.green} << kChannelBits) | color.blue;
}

constexpr Color kWhite = rgb(0xffffff);
constexpr Color kBlack = rgb(0x000000);

// Reads #rgb or #rrggbb in either letter case.
Color parse_color(std::string_view text);

// Lower-case #rrggbb, without the opacity.
std::string color_text(Color color);

// These two also know #rrggbbaa.
Color parse_tint(std::string_view text);
std::string tint_text(Color color);

// `from` moved towards `to` by a share from 0 to 1.
Color mix(Color from, Color to, double share);

}  // namespace tw
