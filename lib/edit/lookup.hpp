// Terrains and objects as people name them, turned into the values that layers hold.
#pragma once

#include <string>

#include "project/theme.hpp"

namespace tw {

// By id, label or colour. The project's palette comes first; another's terrain needs no
// "palette:" before it unless several palettes have one of that name.
std::string terrain_value(const Theme& theme, std::string_view typed);

// By id or label.
std::string object_value(const Theme& theme, std::string_view typed);

}  // namespace tw
