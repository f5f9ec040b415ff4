// The source of artwork, decoded: one map, or all those of a world.
#pragma once

#include "formats/tiled/model/map.hpp"

namespace tw::tiled {

struct PlacedMap {
    Map map;
    Point at;  // In pixels.
};

struct Source {
    // Fails if it is damaged or over the limits. Images that are `known` are not decoded again.
    explicit Source(JsonView bundled, DecodedImages known = {});

    // Fails for a world. In the message, `purpose` completes "cannot ...".
    const Map& only_map(const char* purpose) const;

    std::vector<PlacedMap> maps;
    bool is_world = false;
    Geometry geometry;  // A world has squares that cover all its maps.
    Box bounds;         // The pixels of its picture.
    DecodedImages images;

    // It is an export of ours with nothing but our own tiles, so the project alone looks the same.
    bool is_all_ours = false;
};

}  // namespace tw::tiled
