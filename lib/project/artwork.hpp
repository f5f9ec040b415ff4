// Artwork is the look that an area brought with it from a map editor. The area is still played and
// edited through its own layers, and whatever has changed since is drawn on top of the artwork.
#pragma once

#include <array>
#include <memory>
#include <string_view>

#include "project/area.hpp"

namespace tw {

class PixelSource;  // Scenes define it. A project only hands it on.

// The layers other than the terrain whose values are drawn as art, from the bottom.
constexpr std::array<std::string_view, 6> kArtLayers = {kTintLayer, kStartLayer,  kHintLayer,
                                                        kItemLayer, kObjectLayer, kEffectLayer};

// What shared code needs to know of artwork. The module that understands its source implements it.
class DecodedArtwork {
public:
    virtual ~DecodedArtwork() = default;

    // How many of its pixels make one tile size.
    virtual double tile_pixels() const = 0;
    // The pixel on which the centre of tile 0 lies.
    virtual Point first_tile_center() const = 0;
    // Its cells may be stretched or slanted. These are a cell's outline, and the linear mapping
    // from the area's plane to the picture's and back, all in tile sizes.
    virtual Form tile_outline() const = 0;
    virtual Point to_picture(Point point) const = 0;
    virtual Point from_picture(Point point) const = 0;
    // `warn` hears of whatever cannot be drawn as the map's own editor draws it.
    virtual std::shared_ptr<const PixelSource> pixels(const Warn& warn) const = 0;
};

struct Artwork {
    Json source;    // The editor's document. Only its module looks inside.
    Area depicted;  // The values, lines and things that it stands for, on the area's grid.
    std::shared_ptr<const DecodedArtwork> decoded;  // Null until its module has opened the project.
};

// Null if the area has no artwork that can be drawn.
const DecodedArtwork* decoded_artwork(const Area& area);

// The values, lines and things of an area with artwork that the artwork does not stand for. A tile
// whose terrain has changed keeps all its values, and erased terrain becomes "blank".
Area undepicted_part(const Area& area);

// The area as pictures lay it out: in the proportions of its artwork, or else its visible_part.
Area area_as_drawn(const Area& area);

}  // namespace tw
