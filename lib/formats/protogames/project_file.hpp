// The project files of Protogames. Formats 0 to 8 are read, and format 8 is written.
#pragma once

#include "formats/protogames/config.hpp"
#include "json/view.hpp"
#include "project/project.hpp"

namespace tw::protogames {

constexpr std::string_view kDefaultName = "protogames-board";

bool is_project_file(const Json& json);
// Fails if the file is damaged or of a newer format. `warn` hears of what is not kept.
Project read_project_file(JsonView json, const Warn& warn);

// Fails if the board is larger than Protogames opens.
Json project_file_json(const Project& project, const Warn& warn);

// What follows is shared with the reader of links.

void paint_stored_color(Area& area, Tile tile, const MigratedColor& paint, const Theme& theme);
const std::string& read_object_id(JsonView json);

// Makes `id` the project's palette. Files name custom palettes without holding them, so an unknown
// one is kept as a palette with no terrains.
void adopt_palette(Theme& theme, const std::string& id, const Warn& warn);

}  // namespace tw::protogames
