// Writes what has changed in an area into the Tiled map that it came from, with the map's own
// tiles.
#pragma once

#include "formats/tiled/artwork.hpp"

namespace tw::tiled {

// Replaces the artwork of one of the project's areas, unless nothing has changed. What the map has
// no tiles for stays undepicted.
void apply_edits(const Project& project, Area& area, const Warn& warn);

// The same for a bundled map that is not yet the area's artwork. `map` is that map, decoded, and
// `depicted` is what it stands for.
struct EditedMap {
    const Json& bundled;
    const Map& map;
    const DecodedImages& images;
    const Area& depicted;
    Seed seed = 0;                   // It chooses among tiles that would all do.
    const Tileset* dress = nullptr;  // If the map is being dressed, only this tileset is used.
};
std::shared_ptr<const Artwork> edited_artwork(const Project& project, const Area& area,
                                              const EditedMap& old, const Warn& warn);

}  // namespace tw::tiled
