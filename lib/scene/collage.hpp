// A Tiled map as pixels, as Tiled itself lays them out. It keeps each different sprite once and a
// list of their places, so any part can be painted alone, by any number of threads at once.
#pragma once

#include <vector>

#include "formats/tiled/model/map.hpp"
#include "scene/pixel_window.hpp"
#include "scene/posed_sprite.hpp"

namespace tw {

class Collage {
public:
    // `warn` hears of what cannot be drawn as Tiled would.
    Collage(const tiled::Map& map, const Warn& warn);

    // In the map's pixels.
    const PixelBox& bounds() const { return bounds_; }

    // Over what the window holds.
    void paint(const PixelWindow& window) const;

private:
    class Builder;

    struct Place {
        int sprite;
        int x;  // Of the sprite's origin.
        int y;
    };

    static constexpr int kStripRows = 256;

    PixelBox strip_box(int strip) const;
    int strip_at(int y) const { return (y - bounds_.top) / kStripRows; }

    PixelBox bounds_;
    std::vector<PosedSprite> sprites_;
    std::vector<std::vector<Place>> strips_;  // Each from the bottom layer.
};

}  // namespace tw
