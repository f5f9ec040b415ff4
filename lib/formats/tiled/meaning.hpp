// What the tiles and objects of a Tiled map put on an area.
#pragma once

#include <string>
#include <vector>

#include "formats/tiled/model/map.hpp"
#include "project/project.hpp"

namespace tw {

// A value for one of the area's layers, as the map spells it.
struct Marking {
    std::string layer;
    Json value;
};

// A property that is named after a layer gives a value in it. In our own tilesets every property
// does. A tile with none of these has the terrain that its class names.
std::vector<Marking> markings_of(const tiled::MapTile& tile);

// Whether read_tiled_objects would make anything of it.
bool has_meaning(const tiled::Object& object, const tiled::Map& map);

// Adds starts, objects, labels, lines and things to `area`, which must fit the map, and those of
// them that the map's own tiles or lines stand for to `shown` too.
void read_tiled_objects(const tiled::Map& map, const Theme& theme, Area& area, Area& shown,
                        const Warn& warn);

}  // namespace tw
