// Flat views of a project for people, jq and other engines.
#pragma once

#include <string>

#include "core/error.hpp"
#include "core/json_text.hpp"
#include "project/project.hpp"

namespace tw {

// A few facts about the project.
Json info_json(const Project& project);

// One JSON object for each tile, in generated order.
void write_tile_lines(const Project& project, JsonStyle style,
                      const std::function<void(std::string_view)>& write, const Warn& warn);

// The terrain as rows of characters, with numbered starts. An arena comes out as a typed map;
// any other board is followed by its key.
std::string map_text(const Project& project, const Warn& warn);

}  // namespace tw
