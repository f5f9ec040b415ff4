// Writes a project as a Tiled map. What Tiled has no place for travels in a property of the map, so
// that reading the map gives the project back.
#pragma once

#include "formats/format.hpp"

namespace tw::tiled {

// Both fail for triangles and free polygons, and for several areas.
void write_tmj(const Project& project, const ExportJob& job);
void write_tmx(const Project& project, const ExportJob& job);

}  // namespace tw::tiled
