#include "games/nodeworld/base/amounts.hpp"

namespace tw::nodeworld {
namespace {

constexpr NameTable<Seconds, 4> kTimeUnits = {
    {{"d", kDay}, {"h", kHour}, {"m", kMinute}, {"s", 1}}};

}  // namespace

std::string duration_text(Seconds duration) {
    std::string text;
    for (const auto& [letter, unit] : kTimeUnits) {
        if (duration >= unit) {
            text += fmt::format("{}{}", duration / unit, letter);
            duration %= unit;
        }
    }
    return text.empty() ? "0s" : text;
}

Seconds parse_duration(std::string_view text) {
    std::string_view rest = text;
    Seconds duration = 0;
    for (const auto& [letter, unit] : kTimeUnits) {
        const std::size_t end = rest.find(letter);
        const std::int64_t count = parse_integer(rest.substr(0, end)).value_or(-1);
        if (end != std::string_view::npos && count >= 0 && count <= kYear) {
            duration += count * unit;
            rest.remove_prefix(end + 1);
        }
    }
    if (text != "0" && (text.empty() || !rest.empty() || duration > kYear)) {
        fail("expected a time of up to 365d, such as 90s or 1d4h10m, found {}", quote(text));
    }
    return duration;
}

}  // namespace tw::nodeworld
