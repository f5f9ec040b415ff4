#include "core/color.hpp"

#include <charconv>
#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"

namespace tw {

Color parse_color(std::string_view text) {
    constexpr int kHexadecimal = 16;
    std::string digits;
    if (text.starts_with('#') && text.size() == std::string_view("#rgb").size()) {
        digits = {text[1], text[1], text[2], text[2], text[3], text[3]};
    } else if (text.starts_with('#') && text.size() == std::string_view("#rrggbb").size()) {
        digits = text.substr(1);
    }
    std::uint32_t value = 0;
    const char* const last = digits.data() + digits.size();
    const auto [end, error] = std::from_chars(digits.data(), last, value, kHexadecimal);
    if (error != std::errc() || end != last) {
        fail("{} is not a colour; write #rrggbb or #rgb", quote(text));
    }
    return rgb(value);
}

std::string color_text(Color color) {
    return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
}

Color parse_tint(std::string_view text) {
    constexpr std::size_t kOpaqueLength = std::string_view("#rrggbb").size();
    if (text.size() != kOpaqueLength + 2) {
        return parse_color(text);
    }
    Color color = parse_color(text.substr(0, kOpaqueLength));
    color.alpha = parse_color(fmt::format("#0000{}", text.substr(kOpaqueLength))).blue;
    return color;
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
