// Artwork is the look that an area brought with it from a map editor. The area is still played and
// edited through its own layers. Its module writes changes into the artwork where it has the tiles
// for them, and all others are drawn on top.
#pragma once

#include <array>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "project/area.hpp"

namespace tw {

struct Scene;  // A project only hands it on.
struct Transform;

// The layers other than the terrain whose values are drawn as art, from the bottom.
constexpr std::array<std::string_view, 6> kArtLayers = {kTintLayer, kStartLayer,  kHintLayer,
                                                        kItemLayer, kObjectLayer, kEffectLayer};

// How artwork moves: so many frames, each for so many milliseconds, over and over.
struct ArtworkLoop {
    int frames = 1;
    int milliseconds = 0;
};

// What shared code needs to know of artwork. The module that understands its source implements it.
class DecodedArtwork {
public:
    virtual ~DecodedArtwork() = default;

    // Artwork that adds nothing to the look of its area is only kept for the sake of exports.
    virtual bool is_drawn() const = 0;

    // How many of its pixels make one tile size.
    virtual double tile_pixels() const = 0;
    // The pixel on which the centre of tile 0 lies.
    virtual Point first_tile_center() const = 0;
    // Its cells may be stretched or slanted. These are a cell's outline, and the linear mapping
    // from the area's plane to the picture's and back, all in tile sizes.
    virtual Form tile_outline() const = 0;
    virtual Point to_picture(Point point) const = 0;
    virtual Point from_picture(Point point) const = 0;
    // `placement` takes its pixels to the scene. `warn` hears of whatever cannot be drawn as the
    // map's own editor draws it.
    virtual Scene scene(const Transform& placement, const Warn& warn) const = 0;

    // `warn` hears if the loop had to be cut short.
    virtual ArtworkLoop loop(const Warn& warn) const = 0;

    // The same artwork, so far into its loop.
    virtual std::shared_ptr<const DecodedArtwork> later(std::int64_t milliseconds) const = 0;

    // A number for each tile of the area that has this artwork. Tiles that look the same in all
    // its layers of tiles get the same one. They count from 0, in the order that they appear.
    virtual std::vector<int> tile_kinds(const Area& area) const = 0;

    // Returns artwork for `board`, a rectangle of the same tiles as `example`, which has this
    // artwork. Each tile is a copy of the example's tile sources[tile], or is empty for kNoTile.
    // What does not lie in tiles is left out. The board's project must have the example's theme.
    virtual std::shared_ptr<const Artwork> rearranged(const Area& example, const Area& board,
                                                      std::span<const Tile> sources) const = 0;
};

struct Artwork {
    Json source;    // The editor's document. Only its module looks inside.
    Area depicted;  // The values, lines and things that it stands for, on the area's grid.
    std::shared_ptr<const DecodedArtwork> decoded;  // Null until its module has opened the project.
};

// Null if the area has no artwork to draw.
const DecodedArtwork* decoded_artwork(const Area& area);

// The values, lines and things of an area with artwork that the artwork does not stand for. A tile
// whose terrain has changed keeps all its values, and erased terrain becomes "blank".
Area undepicted_part(const Area& area);

// The area as pictures lay it out: in the proportions of its artwork, or else its visible_part.
Area area_as_drawn(const Area& area);

}  // namespace tw
