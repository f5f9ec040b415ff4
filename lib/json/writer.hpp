// Writes a JSON value as text. Bytes that are not UTF-8 become U+FFFD.
#pragma once

#include <string>

#include "json/value.hpp"

namespace tw {

enum class JsonStyle : unsigned char {
    Compact,  // One line.
    Pretty,   // A line for each row, member or record, so that a small change is a small diff.
};

std::string json_text(const Json& json, JsonStyle style = JsonStyle::Compact);

// The same text with a final newline.
std::string json_line(const Json& json, JsonStyle style = JsonStyle::Compact);

}  // namespace tw
