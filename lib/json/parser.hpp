// Parses text into a JSON value, within the limits of core/limits.hpp.
#pragma once

#include <cstdint>
#include <string_view>

#include "json/value.hpp"

namespace tw {

// Comments are allowed; a repeated key is not. Errors count lines from `first_line`.
Json parse_json(std::string_view text, std::int64_t first_line = 1);

}  // namespace tw
