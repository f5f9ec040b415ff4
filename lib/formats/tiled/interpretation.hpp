// Interprets the tiles and objects of a Tiled map as the values, lines and things of an area.
#pragma once

#include <string>
#include <vector>

#include "formats/tiled/model/map.hpp"
#include "project/project.hpp"

namespace tw::tiled {

// A value for one of the area's layers, as the map spells it.
struct Assignment {
    std::string layer;
    Json value;
};

// A property that is named after a layer gives a value in it. In our own tilesets every property
// does. A tile with none of these has the terrain that its class names.
std::vector<Assignment> assignments_of(const MapTile& tile);

// Tells whether interpret_objects would make anything of the object.
bool has_meaning(const Object& object, const Map& map);

// Adds starts, objects, labels, lines and things to `area`, which must fit the map. Those that the
// map's own tiles or lines stand for are added to `depicted` too.
void interpret_objects(const Map& map, const Theme& theme, Area& area, Area& depicted,
                       const Warn& warn);

}  // namespace tw::tiled
