// Arenas typed as rows of characters: # hard, + soft, . floor, digits for starts.
#pragma once

#include <cstdint>
#include <string_view>

#include "project/project.hpp"

namespace tw {

// Whether the first line is mostly made of those characters.
bool looks_like_typed_map(std::string_view text);

// Errors count lines from `first_line`.
Project read_typed_map(std::string_view text, std::int64_t first_line = 1);

}  // namespace tw
