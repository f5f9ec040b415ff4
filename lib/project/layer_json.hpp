// Layers as they are stored: as rows of symbols with a key, or, when few tiles have a value, as a
// value for each of their ids. Either way, changing one tile changes one line.
#pragma once

#include "json/view.hpp"
#include "project/area.hpp"
#include "project/theme.hpp"

namespace tw {

// Checks a value, and returns the code of its canonical spelling.
Layer::Code read_layer_value(JsonView json, const Theme& theme, Layer& layer);

void read_layer(std::string_view name, JsonView json, const Theme& theme, Area& area);

// Returns null for an empty layer, unless its being empty says something.
Json layer_json(const Layer& layer, const Grid& grid, const Theme& theme);

}  // namespace tw
