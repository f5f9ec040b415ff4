// Amounts of resources, of units and of time, with their arithmetic and their text.
#pragma once

#include <numeric>
#include <string>

#include "core/limits.hpp"
#include "games/nodeworld/base/kinds.hpp"
#include "json/value.hpp"

namespace tw::nodeworld {

using Amount = std::int64_t;
using Resources = EnumMap<kResources, Amount>;
using Army = EnumMap<kUnits, int>;
using Ranks = EnumMap<kTechs, int>;

using Seconds = std::int64_t;
constexpr Seconds kMinute = 60;
constexpr Seconds kHour = 60 * kMinute;
constexpr Seconds kDay = 24 * kHour;
constexpr Seconds kYear = 365 * kDay;
constexpr Seconds kNever = kMaxSafeInteger;

constexpr int kPercent = 100;

template <const auto& Names, typename Value>
EnumMap<Names, Value>& operator+=(EnumMap<Names, Value>& sum, const EnumMap<Names, Value>& more) {
    for (const auto& entry : Names) {
        sum[entry.value] += more[entry.value];
    }
    return sum;
}

template <const auto& Names, typename Value>
EnumMap<Names, Value>& operator-=(EnumMap<Names, Value>& rest, const EnumMap<Names, Value>& taken) {
    for (const auto& entry : Names) {
        rest[entry.value] -= taken[entry.value];
    }
    return rest;
}

template <const auto& Names, typename Value>
Value total(const EnumMap<Names, Value>& amounts) {
    return std::accumulate(amounts.values.begin(), amounts.values.end(), Value{});
}

inline Resources operator*(Resources resources, Amount factor) {
    for (Amount& amount : resources.values) {
        amount *= factor;
    }
    return resources;
}

// Each amount is rounded down.
inline Resources percent_of(Resources resources, int percent) {
    for (Amount& amount : resources.values) {
        amount = amount * percent / kPercent;
    }
    return resources;
}

// Returns an object with a member for each kind.
template <const auto& Names, typename Value>
Json amounts_json(const EnumMap<Names, Value>& amounts) {
    Json json = Json::object();
    for (const auto& [name, kind] : Names) {
        json.set(name, amounts[kind]);
    }
    return json;
}

// Returns a text such as "120 food, 24 iron", or "nothing".
template <const auto& Names, typename Value>
std::string amounts_text(const EnumMap<Names, Value>& amounts) {
    std::vector<std::string> parts;
    for (const auto& [name, kind] : Names) {
        if (amounts[kind] != 0) {
            parts.push_back(fmt::format("{} {}", amounts[kind], name));
        }
    }
    return parts.empty() ? "nothing" : join(parts, ", ");
}

// "1d4h10m", with the parts that are not 0.
std::string duration_text(Seconds duration);

// The inverse, of up to a year.
Seconds parse_duration(std::string_view text);

}  // namespace tw::nodeworld
