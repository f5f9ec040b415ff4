// A map as a spreadsheet has it: a grid of the names of terrains.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "project/project.hpp"

namespace tw::csv {

// Tells whether one of the first lines is mostly terrains, or the symbols of a typed map in fields.
bool looks_like_map(std::string_view text);

// An empty field is a blank tile. Errors count lines from `first_line`.
Project read_map(std::string_view text, std::int64_t first_line, const Warn& warn);

// A field is empty where the board has no tile. `warn` hears of all that is not terrain.
std::string map_text(const Project& project, const Warn& warn);

}  // namespace tw::csv
