// A number of a bot that the tuner may change, with the range in which it searches.
#pragma once

#include <span>
#include <string>

#include "json/view.hpp"

namespace tw {

struct Parameter {
    std::string name;
    double low = 0;
    double high = 1;
    double start = 0;
    bool is_whole = false;

    static Parameter read(JsonView json);
    Json json() const;

    static bool is_name(std::string_view text);

    // Fails unless the name is a word, the range is not empty, and the start lies within it.
    void check() const;

    // "{name}", which stands for the value in a bot's description.
    std::string placeholder() const { return '{' + name + '}'; }

    // A position runs from 0 at `low` to 1 at `high`. The value is kept within the range, and is
    // rounded to a whole number or to about four digits.
    double value_at(double position) const;
    double position_of(double value) const { return (value - low) / (high - low); }

    // A value as the bot is given it.
    std::string text(double value) const;
};

// Pairs each parameter's placeholder with the text of its value.
Placeholders placeholders_of(std::span<const Parameter> parameters, std::span<const double> values);

// The same, for the values that the parameters start from.
Placeholders starting_placeholders(std::span<const Parameter> parameters);

}  // namespace tw
