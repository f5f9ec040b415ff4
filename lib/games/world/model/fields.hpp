// Reads the optional members of a JSON object. Each call leaves `value` as it is if the key is
// missing, and fails if the member has the wrong type or is out of range.
#pragma once

#include <string_view>
#include <type_traits>

#include "json/view.hpp"

namespace tw::world {

// A number takes its lowest and highest value as `limits`, a choice takes its NameTable and what
// messages call it, and a flag takes nothing.
template <typename Field, typename... Limits>
void read_optional(JsonView json, std::string_view key, Field& value, const Limits&... limits) {
    if (const std::optional<JsonView> given = json.find(key)) {
        if constexpr (std::is_same_v<Field, bool>) {
            value = given->boolean();
        } else if constexpr (std::is_same_v<Field, double>) {
            value = given->number(limits...);
        } else if constexpr (std::is_same_v<Field, int>) {
            value = given->integer(limits...);
        } else {
            value = given->choice(limits...);
        }
    }
}

}  // namespace tw::world
