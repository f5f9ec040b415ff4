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

// The colour that is written 0xrrggbb.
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

// Reads #rgb or #rrggbb in either letter case, and fails on anything else.
Color parse_color(std::string_view text);

// Writes #rrggbb in lower case, without the opacity.
std::string color_text(Color color);

// A tint is a colour whose opacity matters, so these two also read and write #rrggbbaa.
Color parse_tint(std::string_view text);
std::string tint_text(Color color);

// Interpolates between two colours: a share of 0 gives `from`, and 1 gives `to`.
Color mix(Color from, Color to, double share);

}  // namespace tw
