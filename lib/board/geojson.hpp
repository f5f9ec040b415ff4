// Reads the user's own outlines, for `--outline`.
#pragma once

#include "board/outline.hpp"
#include "json/view.hpp"

namespace tw {

// Reads the polygons of a GeoJSON document. Each feature is a member, under its "name" property.
// Warns of points and lines, and fails if there is no polygon.
Outline read_geojson(JsonView json, const Warn& warn);

}  // namespace tw
