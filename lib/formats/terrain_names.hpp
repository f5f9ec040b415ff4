// Terrains by the names that people give them in spreadsheets and tilesets, which name no palette.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "project/theme.hpp"

namespace tw {

// The built-in palette that has the most of these names; of equals, the earliest.
std::string likeliest_palette(std::span<const std::string> names);

// The value for a terrain layer, from the theme's own palette if possible. Takes an id or a label,
// in any letter case and with spaces for hyphens, and all that Theme::terrain takes.
std::optional<std::string> terrain_called(const Theme& theme, std::string_view name);

}  // namespace tw
