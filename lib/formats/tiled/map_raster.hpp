// A Tiled map as pixels, laid out as Tiled itself does it. Each different sprite is kept once, with
// a list of where it goes, so that any part of the map can be painted alone.
#pragma once

#include <vector>

#include "formats/tiled/model/map.hpp"
#include "formats/tiled/transformed_sprite.hpp"
#include "scene/scene.hpp"

namespace tw::tiled {

class MapRaster final : public PixelSource {
public:
    // `warn` hears of what cannot be drawn as Tiled would. Fails if there is too much to draw.
    MapRaster(const Map& map, const Warn& warn);

    const Rect& bounds() const override { return bounds_; }

    void paint(const PixelWindow& window) const override;

private:
    class Builder;

    struct SpriteUse {
        int sprite;
        int x;  // Where the sprite's origin goes.
        int y;
    };

    static constexpr int kStripRows = 256;

    Rect strip_box(int strip) const;
    int strip_at(int y) const { return (y - bounds_.low.y) / kStripRows; }

    Rect bounds_;
    std::vector<TransformedSprite> sprites_;
    std::vector<std::vector<SpriteUse>> strips_;  // Each is in drawing order.
};

}  // namespace tw::tiled
