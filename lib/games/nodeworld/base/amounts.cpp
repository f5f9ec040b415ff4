#include "games/nodeworld/base/amounts.hpp"

#include "core/duration.hpp"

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
    const std::optional<std::chrono::milliseconds> duration = tw::parse_duration(text);
    constexpr std::chrono::seconds kSecond(1);
    if (!duration || (*duration % kSecond).count() != 0 || *duration / kSecond > kYear) {
        fail("expected a time of up to 365d in whole seconds, such as 90s or 1d4h10m, found {}",
             quote(text));
    }
    return *duration / kSecond;
}

}  // namespace tw::nodeworld
