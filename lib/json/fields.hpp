// Reads and writes the common kinds of field in a JSON object. The readers fail, as JsonView does,
// on a value of the wrong type or out of range.
#pragma once

#include <cmath>
#include <functional>

#include "core/ranges.hpp"
#include "json/view.hpp"
#include "json/writer.hpp"

namespace tw {

// Leaves `value` as it is if the key is missing. A number takes its lowest and highest value as
// `how`, a choice its NameTable and what messages call it, and a flag nothing. Anything else takes
// the function that reads it.
template <typename Field, typename... How>
void read_optional(JsonView json, std::string_view key, Field& value, const How&... how) {
    if (const std::optional<JsonView> given = json.find(key)) {
        if constexpr (sizeof...(How) == 0) {
            value = given->boolean();
        } else if constexpr (sizeof...(How) == 1) {
            value = std::invoke(how..., *given);
        } else if constexpr (std::is_same_v<Field, double>) {
            value = given->number(how...);
        } else if constexpr ((std::is_integral_v<How> && ...)) {
            value = given->integer(how...);
        } else {
            value = given->choice(how...);
        }
    }
}

// The counterpart of read_optional. It leaves out a value that is false, 0 or an empty text.
template <typename Field>
Json& write_optional(Json& json, std::string_view key, const Field& value) {
    return value == Field{} ? json : json.set(key, value);
}

// Of an optional, only a missing value is left out.
template <typename Field>
Json& write_optional(Json& json, std::string_view key, const std::optional<Field>& value) {
    return value ? json.set(key, *value) : json;
}

// Returns the number multiplied by `scale`, and rounded.
inline int read_fixed_point(JsonView json, double lowest, double highest, int scale) {
    return static_cast<int>(std::lround(json.number(lowest, highest) * scale));
}

// Returns a text, or a number as it was written.
inline std::string read_word(JsonView json) {
    return json.json().is_number() ? json_text(json.json()) : json.text();
}

}  // namespace tw
