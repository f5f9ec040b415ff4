// Reads the project files of Protogames, formats 0 to 8.
#pragma once

#include "formats/protogames/config.hpp"
#include "json/view.hpp"
#include "project/project.hpp"

namespace tw {

constexpr std::string_view kProtogamesDefaultName = "protogames-board";

bool is_protogames_file(const Json& json);
Project read_protogames(JsonView json, const Warn& warn);

// What follows is shared with the reader of links.

void paint_stored_color(Area& area, Tile tile, const MigratedColor& paint, const Theme& theme);
const std::string& read_object_id(JsonView json);

// Makes `id` the project's palette. Files name custom palettes without holding them, so an unknown
// one is kept as a palette with no terrains.
void adopt_protogames_palette(Theme& theme, const std::string& id, const Warn& warn);

}  // namespace tw
