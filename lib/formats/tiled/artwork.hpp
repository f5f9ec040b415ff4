// A Tiled map as the artwork of an area. The artwork's source is the bundled map.
#pragma once

#include "formats/tiled/model/map.hpp"
#include "project/artwork.hpp"
#include "project/project.hpp"

namespace tw::tiled {

// The area must fit the map.
std::shared_ptr<const DecodedArtwork> decode_artwork(Map map, const Area& area);

// Decodes the project's artwork, unless that is done. Fails if it is damaged or does not fit.
void open_artwork(Project& project);

// The artwork must have been decoded here.
const Map& map_of(const DecodedArtwork& artwork);

}  // namespace tw::tiled
