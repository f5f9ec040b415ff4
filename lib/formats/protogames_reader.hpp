// Reads the project files of Protogames, formats 0 to 8.
#pragma once

#include "core/json_view.hpp"
#include "project/project.hpp"

namespace tw {

constexpr std::string_view kProtogamesDefaultName = "protogames-board";

bool is_protogames_file(const Json& json);
Project read_protogames(JsonView json, const Warn& warn);

// Makes `id` the project's palette. Files name custom palettes without holding them, so an unknown
// one is kept as a palette with no terrains.
void adopt_protogames_palette(Theme& theme, const std::string& id, const Warn& warn);

}  // namespace tw
