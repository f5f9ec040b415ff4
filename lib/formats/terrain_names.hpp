// Terrains by the names that people give them in spreadsheets and tilesets, which name no palette.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "project/theme.hpp"

namespace tw {

// Returns the built-in palette that has the most of these names, and of equals the earliest.
std::string likeliest_palette(std::span<const std::string> names);

// Returns the value for a terrain layer, from the theme's own palette if possible. `name` is an id
// or a label, in any letter case and with spaces for hyphens, or whatever Theme::terrain takes.
std::optional<std::string> find_terrain_value(const Theme& theme, std::string_view name);

}  // namespace tw
