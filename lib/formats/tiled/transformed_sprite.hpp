// A piece of pixel art, stretched, turned and tinted once, and then only copied.
#pragma once

#include <cstdint>
#include <vector>

#include "formats/tiled/model/tileset.hpp"
#include "scene/pixel_window.hpp"

namespace tw::tiled {

// Where a rectangle goes: its top and left edges as vectors, and its centre.
struct Pose {
    Point across;
    Point down;
    Point middle;

    Box bounds() const;
};

class TransformedSprite {
public:
    // Each pixel takes the colour that lies under its middle, without filtering.
    TransformedSprite(const ImageRegion& art, const Pose& pose, Color tint, double opacity);

    const Rect& box() const { return box_; }

    // Paints the sprite over the window, with box() moved by (x, y).
    void paint(int x, int y, const PixelWindow& window) const;

private:
    Rect box_;
    std::uint8_t alpha_;  // The opacity of its layer.
    std::vector<Pixel> pixels_;
    bool is_opaque_ = true;
};

}  // namespace tw::tiled
