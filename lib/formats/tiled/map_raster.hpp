// The tiles of a Tiled map as pixels, laid out as Tiled itself does it. Each different sprite is
// kept once, with a list of where it goes, so that any part of the map can be painted alone.
#pragma once

#include <map>
#include <vector>

#include "formats/tiled/source.hpp"
#include "formats/tiled/transformed_sprite.hpp"
#include "scene/scene.hpp"

namespace tw::tiled {

class RasterBuilder {
public:
    // Nothing is drawn outside `clip`. `time` is in milliseconds, for animated tiles.
    RasterBuilder(const Rect& clip, std::int64_t time) : clip_(clip), time_(time) {}

    // Puts a layer's tiles and images on top. Fails if there is too much to draw.
    void add(const PlacedMap& placed, const MapLayer& layer);

    // Returns all that was added since the last call, or null if nothing shows.
    std::shared_ptr<const PixelSource> take();

private:
    class Raster;

    struct SpriteUse {
        const TransformedSprite* sprite;
        Coord origin;
    };

    using SpriteKey = std::pair<const Image*, std::array<double, 13>>;
    using Sprites = std::map<SpriteKey, TransformedSprite>;

    void add_content(const Map& map, const TileLayer& cells, const Appearance& appearance);
    void add_content(const Map& map, const ObjectLayer& objects, const Appearance& appearance);
    void add_content(const Map& map, const ImageLayer& image, const Appearance& appearance);
    SpriteUse sprite_for(const ImageRegion& art, Pose pose, const Appearance& appearance);
    void put(SpriteUse use);

    Rect clip_;
    std::int64_t time_;
    std::shared_ptr<Sprites> sprites_ = std::make_shared<Sprites>();  // All rasters share them.
    std::shared_ptr<Raster> raster_;
    double sprite_pixels_ = 0;
    double painted_pixels_ = 0;
    std::int64_t use_count_ = 0;
};

}  // namespace tw::tiled
