#include "arena/parameter.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "core/limits.hpp"
#include "core/ranges.hpp"

namespace tw {
namespace {

constexpr int kMostDecimals = 12;

// Enough decimals to divide the range into a thousand steps.
int decimals_for(double range) {
    constexpr double kSteps = 1000;
    constexpr double kBase = 10;
    int decimals = 0;
    for (; range < kSteps && decimals < kMostDecimals; range *= kBase) {
        ++decimals;
    }
    return decimals;
}

}  // namespace

Parameter Parameter::read(JsonView json) {
    const auto number = [&](std::string_view key) {
        return json[key].number(-kMaxSafeInteger, kMaxSafeInteger);
    };
    Parameter parameter{json["name"].text(), number("low"), number("high"), number("start"),
                        json["whole"].boolean()};
    json.locate([&] { parameter.check(); });
    return parameter;
}

Json Parameter::json() const {
    return Json::object(
        {{"name", name}, {"low", low}, {"high", high}, {"start", start}, {"whole", is_whole}});
}

bool Parameter::is_name(std::string_view text) {
    constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz0123456789_-.";
    return !text.empty() && to_lower(text).find_first_not_of(kLetters) == std::string::npos;
}

void Parameter::check() const {
    if (!is_name(name)) {
        fail("a parameter's name is made of letters, digits, _, - and ., not {}", quote(name));
    }
    if (low >= high) {
        fail("the range of {} is empty; LOW must be less than HIGH", quote(name));
    }
    if (start < low || start > high) {
        fail("{} starts at {}, outside its range of {} to {}", quote(name), start, low, high);
    }
}

double Parameter::value_at(double position) const {
    const double value = low + position * (high - low);
    return std::clamp(round_decimal(value, is_whole ? 0 : decimals_for(high - low)), low, high);
}

std::string Parameter::text(double value) const {
    return format_decimal(value, is_whole ? 0 : kMostDecimals);
}

Placeholders placeholders_of(std::span<const Parameter> parameters,
                             std::span<const double> values) {
    assert(parameters.size() == values.size());
    Placeholders placeholders;
    for (const Parameter& parameter : parameters) {
        placeholders.emplace_back(parameter.placeholder(),
                                  parameter.text(values[placeholders.size()]));
    }
    return placeholders;
}

Placeholders starting_placeholders(std::span<const Parameter> parameters) {
    return placeholders_of(parameters, map_to_vector(parameters, &Parameter::start));
}

}  // namespace tw
