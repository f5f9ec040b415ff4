// The optional fields and custom properties that all parts of a Tiled map have.
#pragma once

#include <map>
#include <string>

#include "grid/geometry.hpp"
#include "json/view.hpp"

namespace tw::tiled {

// 0 if it is missing.
int integer_of(JsonView owner, std::string_view key, int lowest, int highest);
double pixels_of(JsonView owner, std::string_view key);

bool flag_of(JsonView owner, std::string_view key, bool fallback);

// #RRGGBB or #AARRGGBB, with or without the #.
std::optional<Color> color_of(JsonView owner, std::string_view key);

// What Tiled has called "type" and "class" by turns.
std::string class_of(JsonView owner);

using Properties = std::map<std::string, Json, std::less<>>;

Properties read_properties(JsonView owner);

// One entry of a list of properties, of the type that the value has.
Json property_json(std::string_view name, Json value);

// Empty unless there is such a property and it holds text.
std::string text_property(const Properties& properties, std::string_view name);

}  // namespace tw::tiled
