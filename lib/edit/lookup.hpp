// Terrains and objects as people name them, turned into the values that layers hold.
#pragma once

#include <string>
#include <vector>

#include "project/area.hpp"
#include "project/layer.hpp"
#include "project/theme.hpp"

namespace tw {

// By id, label or colour. The project's palette comes first; another's terrain needs no
// "palette:" before it unless several palettes have one of that name.
std::string terrain_value(const Theme& theme, std::string_view typed);

// By id or label.
std::string object_value(const Theme& theme, std::string_view typed);

// For the steps that copy the values of a map's tiles. It warns if the map has anything else.
void warn_of_what_is_not_copied(const Area& source, const Warn& warn);

// Each value of a terrain layer of the theme `from`, as `to` spells the same terrain, or else its
// colour.
std::vector<std::string> translated_terrains(const Theme& from, const Layer& layer,
                                             const Theme& to);

}  // namespace tw
