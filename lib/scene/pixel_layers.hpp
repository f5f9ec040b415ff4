// Pixel art: the light on an area, and its terrain as one crisp picture.
#pragma once

#include "grid/rect.hpp"
#include "project/area.hpp"
#include "project/pixel_art.hpp"
#include "project/theme.hpp"
#include "scene/scene.hpp"

namespace tw {

// Returns a copy whose fills are under `light`. White light changes nothing.
SharedDrawing lit(const Drawing& drawing, Color light);

// The light on each tile, which is the ambient light plus the brightest glow.
class Lighting {
public:
    // The area must be a rectangle of squares.
    explicit Lighting(const Area& area);

    Color on(Tile tile) const { return lights_.empty() ? kWhite : lights_[tile]; }

    // Returns the light on the nearest tile.
    Color at(Point point) const;

private:
    void add_glow(const Thing& glow);

    Rect tiles_;
    std::vector<Color> lights_;  // This is empty in full light.
};

// Stretches the bitmap over `box`, with hard edges between its pixels.
Stamp pixel_art_stamp(std::string name, Bitmap bitmap, const Box& box);

SceneLayer pixel_terrain_layer(const Area& area, const Theme& theme, const Lighting& lighting);

}  // namespace tw
