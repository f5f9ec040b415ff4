// A Tiled map or world as the artwork of an area. The artwork's source is the bundled map.
#pragma once

#include "formats/tiled/map_scene.hpp"
#include "project/artwork.hpp"
#include "project/project.hpp"

namespace tw::tiled {

// The area must fit the source. Without a `view`, a source that is all ours is kept and not drawn.
std::shared_ptr<const DecodedArtwork> decode_artwork(std::shared_ptr<const Source> source,
                                                     const Area& area,
                                                     std::optional<MapView> view = std::nullopt);

// Decodes the project's artwork, unless that is done. Fails if it is damaged or does not fit.
void open_artwork(Project& project);

// The area must have artwork that was decoded here.
const std::shared_ptr<const Source>& source_of(const Area& area);

}  // namespace tw::tiled
