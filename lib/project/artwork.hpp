// The Tiled map that an area came from. The area is played and edited by its own layers; the
// artwork is how it looks, except where it has been edited since.
#pragma once

#include "formats/tiled/model/map.hpp"
#include "project/area.hpp"

namespace tw {

// The layers, other than the terrain, whose values have pictures.
constexpr std::array<std::string_view, 6> kPicturedLayers = {
    kTintLayer, kStartLayer, kHintLayer, kItemLayer, kObjectLayer, kEffectLayer};

struct Artwork {
    Json gathered;
    tiled::Map map;

    // What of the area the map stands for, on the area's grid.
    Area shows;
};

// Only the values, lines and things that the artwork does not stand for. Where the terrain has
// changed that is all that is on the tile, and the terrain is "blank" if it was erased.
Area unshown_part(const Area& area);

// Whether something other than terrain that the artwork stands for has since been taken away.
bool has_lost_marks(const Area& area);

// As visible_part. But an area with artwork is stretched to the proportions of its cells.
Area pictured_part(const Area& area);

}  // namespace tw
