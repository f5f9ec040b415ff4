#include "core/color.hpp"

#include <charconv>
#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"

namespace tw {
namespace {

std::uint32_t parse_hex_digits(std::string_view digits, std::string_view typed) {
    constexpr int kHexadecimal = 16;
    std::uint32_t value = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value, kHexadecimal);
    if (error != std::errc() || end != digits.end()) {
        fail("{} is not a colour; write #rrggbb or #rgb", quote(typed));
    }
    return value;
}

}  // namespace

Color parse_color(std::string_view text) {
    std::string digits;
    if (text.starts_with('#') && text.size() == std::string_view("#rgb").size()) {
        digits = {text[1], text[1], text[2], text[2], text[3], text[3]};
    } else if (text.starts_with('#') && text.size() == std::string_view("#rrggbb").size()) {
        digits = text.substr(1);
    }
    return rgb(parse_hex_digits(digits, text));
}

std::string color_text(Color color) {
    return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
}

Color parse_tint(std::string_view text) {
    const bool has_alpha =
        text.starts_with('#') && text.size() == std::string_view("#rrggbbaa").size();
    if (!has_alpha) {
        return parse_color(text);
    }
    const std::uint32_t value = parse_hex_digits(text.substr(1), text);
    return rgb(value >> kChannelBits, static_cast<std::uint8_t>(value));
}

std::string tint_text(Color color) {
    return fmt::format("{}{:02x}", color_text(color), color.alpha);
}

Color mix(Color from, Color to, double share) {
    const auto channel = [share](std::uint8_t start, std::uint8_t end) {
        return static_cast<std::uint8_t>(std::lround(start + (end - start) * share));
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
            channel(from.alpha, to.alpha)};
}

}  // namespace tw
