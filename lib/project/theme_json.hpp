// Palettes and item sets as they are stored, in a project and in lib/data alike.
#pragma once

#include "json/view.hpp"
#include "project/theme.hpp"

namespace tw {

// A built-in palette may also have "order", "pixel_art", "known_by_color" and "shading".
Palette read_built_in_palette(JsonView json);
ItemSet read_item_set(JsonView json);

// These read and write the members "palette", "palettes" and "item_sets" of a project.
Theme read_theme(JsonView project);
void write_theme(const Theme& theme, Json& project);

}  // namespace tw
