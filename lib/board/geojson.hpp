// The user's own outlines.
#pragma once

#include "board/outline.hpp"
#include "json/view.hpp"

namespace tw {

// Reads the polygons of a GeoJSON document. Each feature is a member, under its "name" property.
Outline read_geojson(JsonView json, const Warn& warn);

}  // namespace tw
