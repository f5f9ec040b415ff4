// Prepares a Tiled map to be dressed in a tileset. The tiles that stand for terrains and other
// values make way, and all else that the map has stays.
#pragma once

#include "formats/tiled/source.hpp"
#include "project/project.hpp"

namespace tw::tiled {

struct UndressedMap {
    Json bundled;
    Area depicted;  // What it still stands for.
    Gid first_gid;  // That of the new tileset.
};

// The area must have artwork. `dress` is a bundled map with the tileset, the matches, the new size
// of the cells, and nothing else.
UndressedMap undressed(const Area& area, const Theme& theme, JsonView dress, const Warn& warn);

}  // namespace tw::tiled
