// Reads and writes one area of a project document.
#pragma once

#include "json/view.hpp"
#include "project/project.hpp"

namespace tw {

// `project` supplies the theme and players that the area refers to.
Area read_area(JsonView json, const Project& project);
Json area_json(const Area& area, const Theme& theme);

}  // namespace tw
