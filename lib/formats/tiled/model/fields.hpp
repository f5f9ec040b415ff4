// The optional fields and custom properties that all parts of a Tiled map have.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "grid/geometry.hpp"
#include "json/view.hpp"

namespace tw::tiled {

// These fail on a bad value. A missing number is 0.
int integer_of(JsonView owner, std::string_view key, int lowest, int highest);
double pixels_of(JsonView owner, std::string_view key);

bool flag_of(JsonView owner, std::string_view key, bool fallback);

// Reads #RRGGBB or #AARRGGBB, with or without the #.
std::optional<Color> color_of(JsonView owner, std::string_view key);

// Reads the member that some versions of Tiled call "type" and others "class".
std::string class_of(JsonView owner);

using Properties = std::map<std::string, Json, std::less<>>;

Properties read_properties(JsonView owner);

// Makes one entry of a list of properties, with the type that the value has.
Json property_json(std::string_view name, Json value);

// Returns a list of properties as it is, and makes one of an object of names and values.
Json property_list(JsonView properties);

// The result is empty unless there is such a property and it holds text.
std::string text_property(const Properties& properties, std::string_view name);

}  // namespace tw::tiled
