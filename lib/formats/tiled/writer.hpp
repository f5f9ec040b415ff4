// Writes a project as a Tiled map. One that came from a map gives that map again, with only its
// edits applied. Any other gets a new map, with a tileset that we draw.
#pragma once

#include "formats/format.hpp"

namespace tw::tiled {

// Both fail for triangles and free polygons, and for several areas.
void write_tmj(const Project& project, const ExportJob& job);
void write_tmx(const Project& project, const ExportJob& job);

// Tells whether an export of the project, which has no artwork, would be this bundled map.
bool is_export_of(const Project& project, const Json& bundled);

}  // namespace tw::tiled
